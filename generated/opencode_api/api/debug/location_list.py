"""`debug.location.list`: GET /api/debug/location"""

from __future__ import annotations

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[list[_models.LocationPublicRef]] = Operation(
    "debug.location.list",
    "GET",
    "/api/debug/location",
    reply="json",
    decode=lambda value: (
        [_models.LocationPublicRef.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
)


def _call() -> Call[list[_models.LocationPublicRef]]:
    return Call(OPERATION)


class DebugLocationList(Bound):
    """List the project folders that the server has loaded."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.LocationPublicRef]:
        """List the project folders that the server has loaded."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.LocationPublicRef]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncDebugLocationList(AsyncBound):
    """List the project folders that the server has loaded."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.LocationPublicRef]:
        """List the project folders that the server has loaded."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.LocationPublicRef]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
