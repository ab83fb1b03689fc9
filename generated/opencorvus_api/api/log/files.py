"""`log.files`: GET /log/files"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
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
    """GET /log/files"""

    def __call__(self) -> _models.LogFilesResult:
        """GET /log/files"""
        return self._requester.call(_call())

    def with_response(self) -> Response[_models.LogFilesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncLogFiles(AsyncBound):
    """GET /log/files"""

    async def __call__(self) -> _models.LogFilesResult:
        """GET /log/files"""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[_models.LogFilesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
