"""`experimental.projectMemory.organize`: POST /experimental/project-memory/organize"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ExperimentalProjectMemoryOrganizeResult] = Operation(
    "experimental.projectMemory.organize",
    "POST",
    "/experimental/project-memory/organize",
    reply="json",
    decode=lambda value: _models.ExperimentalProjectMemoryOrganizeResult.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(directory: object) -> Call[_models.ExperimentalProjectMemoryOrganizeResult]:
    return Call(OPERATION, query={"directory": directory})


class ExperimentalProjectMemoryOrganize(Bound):
    """Have a model fold pending notes into the project's memory."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalProjectMemoryOrganizeResult:
        """Have a model fold pending notes into the project's memory."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalProjectMemoryOrganizeResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalProjectMemoryOrganize(AsyncBound):
    """Have a model fold pending notes into the project's memory."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalProjectMemoryOrganizeResult:
        """Have a model fold pending notes into the project's memory."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalProjectMemoryOrganizeResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
