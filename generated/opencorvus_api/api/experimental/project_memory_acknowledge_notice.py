"""`experimental.projectMemory.acknowledgeNotice`: POST /experimental/project-memory/notice/acknowledge"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ExperimentalProjectMemoryAcknowledgeNoticeResult] = Operation(
    "experimental.projectMemory.acknowledgeNotice",
    "POST",
    "/experimental/project-memory/notice/acknowledge",
    reply="json",
    decode=lambda value: _models.ExperimentalProjectMemoryAcknowledgeNoticeResult.from_dict(value),
    default_directory=True,
)


def _call(generation: object, directory: object) -> Call[_models.ExperimentalProjectMemoryAcknowledgeNoticeResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"generation": generation}))


class ExperimentalProjectMemoryAcknowledgeNotice(Bound):
    """Mark a notice about the project's memory as seen."""

    def __call__(
        self,
        *,
        generation: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalProjectMemoryAcknowledgeNoticeResult:
        """Mark a notice about the project's memory as seen."""
        return self._requester.call(_call(generation, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        generation: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalProjectMemoryAcknowledgeNoticeResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(generation, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalProjectMemoryAcknowledgeNotice(AsyncBound):
    """Mark a notice about the project's memory as seen."""

    async def __call__(
        self,
        *,
        generation: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalProjectMemoryAcknowledgeNoticeResult:
        """Mark a notice about the project's memory as seen."""
        return await self._requester.call(_call(generation, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        generation: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalProjectMemoryAcknowledgeNoticeResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(generation, directory).plus(extra_query, extra_body, extra_headers))
