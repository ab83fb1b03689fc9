"""`mcp.disconnect`: POST /mcp/{name}/disconnect"""

from __future__ import annotations

from os import PathLike

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "mcp.disconnect",
    "POST",
    "/mcp/{name}/disconnect",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(name: object, directory: object) -> Call[bool]:
    return Call(OPERATION, path={"name": name}, query={"directory": directory})


class McpDisconnect(Bound):
    """Close the connection to an MCP server, which stays registered."""

    def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Close the connection to an MCP server, which stays registered."""
        return self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMcpDisconnect(AsyncBound):
    """Close the connection to an MCP server, which stays registered."""

    async def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Close the connection to an MCP server, which stays registered."""
        return await self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))
