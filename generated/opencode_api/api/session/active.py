"""`session.active`: GET /api/session/active"""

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

OPERATION: Operation[dict[str, _models.SessionActive]] = Operation(
    "session.active",
    "GET",
    "/api/session/active",
    reply="json",
    decode=lambda value: (
        {key: _models.SessionActive.from_dict(item) for key, item in value.items()}
        if type(value) is dict
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    envelope=True,
)


def _call() -> Call[dict[str, _models.SessionActive]]:
    return Call(OPERATION)


class SessionActive(Bound):
    """List the sessions that are running now."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> dict[str, _models.SessionActive]:
        """List the sessions that are running now."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[dict[str, _models.SessionActive]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncSessionActive(AsyncBound):
    """List the sessions that are running now."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> dict[str, _models.SessionActive]:
        """List the sessions that are running now."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[dict[str, _models.SessionActive]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
