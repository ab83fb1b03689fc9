"""`global.agents.list`: GET /global/agents"""

from __future__ import annotations

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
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

    def __call__(self) -> list[_models.Agent]:
        """List the agents as the user's settings define them, outside any project."""
        return self._requester.call(_call())

    def with_response(self) -> Response[list[_models.Agent]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncGlobalAgentsList(AsyncBound):
    """List the agents as the user's settings define them, outside any project."""

    async def __call__(self) -> list[_models.Agent]:
        """List the agents as the user's settings define them, outside any project."""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[list[_models.Agent]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
