"""`global.projects.anonymous`: POST /global/projects/anonymous"""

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

OPERATION: Operation[_models.AnonymousProject] = Operation(
    "global.projects.anonymous",
    "POST",
    "/global/projects/anonymous",
    reply="json",
    decode=lambda value: _models.AnonymousProject.from_dict(value),
)


def _call() -> Call[_models.AnonymousProject]:
    return Call(OPERATION)


class GlobalProjectsAnonymous(Bound):
    """Make an unnamed git project in the server's data folder."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.AnonymousProject:
        """Make an unnamed git project in the server's data folder."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.AnonymousProject]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProjectsAnonymous(AsyncBound):
    """Make an unnamed git project in the server's data folder."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.AnonymousProject:
        """Make an unnamed git project in the server's data folder."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.AnonymousProject]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
