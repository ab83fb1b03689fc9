"""`log.export`: GET /log/export"""

from __future__ import annotations

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "log.export",
    "GET",
    "/log/export",
    reply="bytes",
    decode=lambda value: value,
)


def _call() -> Call[bytes]:
    return Call(OPERATION)


class LogExport(Bound):
    """Download all of the server's logs as a ZIP."""

    def __call__(self) -> bytes:
        """Download all of the server's logs as a ZIP."""
        return self._requester.call(_call())

    def with_response(self) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncLogExport(AsyncBound):
    """Download all of the server's logs as a ZIP."""

    async def __call__(self) -> bytes:
        """Download all of the server's logs as a ZIP."""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
