"""`global.health`: GET /global/health"""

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

OPERATION: Operation[_models.Health] = Operation(
    "global.health",
    "GET",
    "/global/health",
    reply="json",
    decode=lambda value: _models.Health.from_dict(value),
)


def _call() -> Call[_models.Health]:
    return Call(OPERATION)


class GlobalHealth(Bound):
    """Check that the server is up, and learn its version."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.Health:
        """Check that the server is up, and learn its version."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.Health]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalHealth(AsyncBound):
    """Check that the server is up, and learn its version."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.Health:
        """Check that the server is up, and learn its version."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.Health]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
