"""`log.export`: GET /log/export"""

from __future__ import annotations

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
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

    def __call__(self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None) -> bytes:
        """Download all of the server's logs as a ZIP."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncLogExport(AsyncBound):
    """Download all of the server's logs as a ZIP."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> bytes:
        """Download all of the server's logs as a ZIP."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
