"""`location.reload`: POST /api/location/reload"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "location.reload",
    "POST",
    "/api/location/reload",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call() -> Call[None]:
    return Call(OPERATION)


class LocationReload(Bound):
    """Load the settings of all open project folders again."""

    def __call__(self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None) -> None:
        """Load the settings of all open project folders again."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncLocationReload(AsyncBound):
    """Load the settings of all open project folders again."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Load the settings of all open project folders again."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
