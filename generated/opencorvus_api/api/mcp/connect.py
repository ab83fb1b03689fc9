"""`mcp.connect`: POST /mcp/{name}/connect"""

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
    "mcp.connect",
    "POST",
    "/mcp/{name}/connect",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(name: object, directory: object) -> Call[bool]:
    return Call(OPERATION, path={"name": name}, query={"directory": directory})


class McpConnect(Bound):
    """Open the connection to a registered MCP server, even a disabled one."""

    def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Open the connection to a registered MCP server, even a disabled one."""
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


class AsyncMcpConnect(AsyncBound):
    """Open the connection to a registered MCP server, even a disabled one."""

    async def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Open the connection to a registered MCP server, even a disabled one."""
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
