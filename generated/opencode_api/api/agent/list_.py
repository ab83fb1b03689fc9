"""`agent.list`: GET /api/agent"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[list[_models.AgentInfo]] = Operation(
    "agent.list",
    "GET",
    "/api/agent",
    reply="json",
    decode=lambda value: (
        [_models.AgentInfo.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(directory: object) -> Call[list[_models.AgentInfo]]:
    return Call(OPERATION, query={"location[directory]": directory})


class AgentList(Bound):
    """List the agents that a session can use."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.AgentInfo]:
        """List the agents that a session can use."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.AgentInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncAgentList(AsyncBound):
    """List the agents that a session can use."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.AgentInfo]:
        """List the agents that a session can use."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.AgentInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
