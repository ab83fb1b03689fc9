"""`agent.get`: GET /api/agent/{agentID}"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.AgentInfo] = Operation(
    "agent.get",
    "GET",
    "/api/agent/{agentID}",
    reply="json",
    decode=lambda value: _models.AgentInfo.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(agent_id: object, directory: object) -> Call[_models.AgentInfo]:
    return Call(OPERATION, path={"agentID": agent_id}, query={"location[directory]": directory})


class AgentGet(Bound):
    """Read one agent's settings."""

    def __call__(
        self,
        agent_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AgentInfo:
        """Read one agent's settings."""
        return self._requester.call(_call(agent_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        agent_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AgentInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(agent_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncAgentGet(AsyncBound):
    """Read one agent's settings."""

    async def __call__(
        self,
        agent_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AgentInfo:
        """Read one agent's settings."""
        return await self._requester.call(_call(agent_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        agent_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AgentInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(agent_id, directory).plus(extra_query, extra_body, extra_headers))
