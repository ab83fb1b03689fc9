"""`mcp.status`: GET /mcp"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ... import unions as _unions
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[dict[str, _models.MCPStatus]] = Operation(
    "mcp.status",
    "GET",
    "/mcp",
    reply="json",
    decode=lambda value: (
        {key: _unions.mcp_status(item) for key, item in value.items()}
        if type(value) is dict
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(directory: object) -> Call[dict[str, _models.MCPStatus]]:
    return Call(OPERATION, query={"directory": directory})


class McpStatus(Bound):
    """Show each MCP server's connection state, with the reason for a failure."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> dict[str, _models.MCPStatus]:
        """Show each MCP server's connection state, with the reason for a failure."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[dict[str, _models.MCPStatus]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncMcpStatus(AsyncBound):
    """Show each MCP server's connection state, with the reason for a failure."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> dict[str, _models.MCPStatus]:
        """Show each MCP server's connection state, with the reason for a failure."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[dict[str, _models.MCPStatus]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
