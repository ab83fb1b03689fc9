"""`log.files`: GET /log/files"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.LogFilesResult] = Operation(
    "log.files",
    "GET",
    "/log/files",
    reply="json",
    decode=lambda value: _models.LogFilesResult.from_dict(value),
)


def _call() -> Call[_models.LogFilesResult]:
    return Call(OPERATION)


class LogFiles(Bound):
    """Show which log files the server has, and which one is in use."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.LogFilesResult:
        """Show which log files the server has, and which one is in use."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.LogFilesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncLogFiles(AsyncBound):
    """Show which log files the server has, and which one is in use."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.LogFilesResult:
        """Show which log files the server has, and which one is in use."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.LogFilesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
