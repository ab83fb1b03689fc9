"""`experimental.mcp.client`: GET /api/experimental/client-mcp"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
)

OPERATION: Operation[str] = Operation(
    "experimental.mcp.client",
    "GET",
    "/api/experimental/client-mcp",
    reply="websocket",
    decode=lambda value: value,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(name: object, directory: object, ticket: object) -> Call[str]:
    return Call(OPERATION, query={"name": name, "location[directory]": directory, "ticket": ticket})


class ExperimentalMcpClient(Bound):
    """Give the address on which a client can serve MCP tools to the agent."""

    def __call__(
        self,
        *,
        name: str,
        directory: str | PathLike[str] | None = None,
        ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> str:
        """Give the address on which a client can serve MCP tools to the agent."""
        return self._requester.call(_call(name, directory, ticket).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalMcpClient(AsyncBound):
    """Give the address on which a client can serve MCP tools to the agent."""

    async def __call__(
        self,
        *,
        name: str,
        directory: str | PathLike[str] | None = None,
        ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> str:
        """Give the address on which a client can serve MCP tools to the agent."""
        return await self._requester.call(_call(name, directory, ticket).plus(extra_query, extra_body, extra_headers))
