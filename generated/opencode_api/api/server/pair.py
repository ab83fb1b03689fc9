"""`server.pair`: POST /api/pair"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.PairingCode] = Operation(
    "server.pair",
    "POST",
    "/api/pair",
    reply="json",
    decode=lambda value: _models.PairingCode.from_dict(value),
    server="opencode2",
)


def _call() -> Call[_models.PairingCode]:
    return Call(OPERATION)


class ServerPair(Bound):
    """Make a code with which another device can get access."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.PairingCode:
        """Make a code with which another device can get access."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.PairingCode]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncServerPair(AsyncBound):
    """Make a code with which another device can get access."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.PairingCode:
        """Make a code with which another device can get access."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.PairingCode]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
