"""`global.projects.discover`: GET /global/projects/discover"""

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

OPERATION: Operation[_models.ProjectDiscovery] = Operation(
    "global.projects.discover",
    "GET",
    "/global/projects/discover",
    reply="json",
    decode=lambda value: _models.ProjectDiscovery.from_dict(value),
)


def _call() -> Call[_models.ProjectDiscovery]:
    return Call(OPERATION)


class GlobalProjectsDiscover(Bound):
    """List known projects, and those in or just below the server's start folder."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProjectDiscovery:
        """List known projects, and those in or just below the server's start folder."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProjectDiscovery]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProjectsDiscover(AsyncBound):
    """List known projects, and those in or just below the server's start folder."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProjectDiscovery:
        """List known projects, and those in or just below the server's start folder."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProjectDiscovery]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
