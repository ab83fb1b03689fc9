"""`global.dispose`: POST /global/dispose"""

from __future__ import annotations

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "global.dispose",
    "POST",
    "/global/dispose",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
)


def _call() -> Call[bool]:
    return Call(OPERATION)


class GlobalDispose(Bound):
    """Unload every open project from the server's memory."""

    def __call__(self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None) -> bool:
        """Unload every open project from the server's memory."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalDispose(AsyncBound):
    """Unload every open project from the server's memory."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> bool:
        """Unload every open project from the server's memory."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
