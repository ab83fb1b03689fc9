"""`experimental.memory.get`: GET /experimental/memory"""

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

OPERATION: Operation[_models.ExperimentalMemoryResult] = Operation(
    "experimental.memory.get",
    "GET",
    "/experimental/memory",
    reply="json",
    decode=lambda value: _models.ExperimentalMemoryResult.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, directory: object) -> Call[_models.ExperimentalMemoryResult]:
    return Call(OPERATION, query={"sessionId": session_id, "directory": directory})


class ExperimentalMemoryGet(Bound):
    """Read the notes that the server keeps for one session."""

    def __call__(
        self,
        *,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalMemoryResult:
        """Read the notes that the server keeps for one session."""
        return self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalMemoryResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalMemoryGet(AsyncBound):
    """Read the notes that the server keeps for one session."""

    async def __call__(
        self,
        *,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalMemoryResult:
        """Read the notes that the server keeps for one session."""
        return await self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalMemoryResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))
