"""`experimental.projectMemory.get`: GET /experimental/project-memory"""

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

OPERATION: Operation[_models.ExperimentalProjectMemoryResult] = Operation(
    "experimental.projectMemory.get",
    "GET",
    "/experimental/project-memory",
    reply="json",
    decode=lambda value: _models.ExperimentalProjectMemoryResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ExperimentalProjectMemoryResult]:
    return Call(OPERATION, query={"directory": directory})


class ExperimentalProjectMemoryGet(Bound):
    """Read what the server remembers about the project."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalProjectMemoryResult:
        """Read what the server remembers about the project."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalProjectMemoryResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalProjectMemoryGet(AsyncBound):
    """Read what the server remembers about the project."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalProjectMemoryResult:
        """Read what the server remembers about the project."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalProjectMemoryResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
