"""`global.agents.list`: GET /global/agents"""

from __future__ import annotations

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.Agent]] = Operation(
    "global.agents.list",
    "GET",
    "/global/agents",
    reply="json",
    decode=lambda value: (
        [_models.Agent.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
)


def _call() -> Call[list[_models.Agent]]:
    return Call(OPERATION)


class GlobalAgentsList(Bound):
    """List the agents as the user's settings define them, outside any project."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.Agent]:
        """List the agents as the user's settings define them, outside any project."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.Agent]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalAgentsList(AsyncBound):
    """List the agents as the user's settings define them, outside any project."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.Agent]:
        """List the agents as the user's settings define them, outside any project."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.Agent]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
