"""`mcp.auth.authenticate`: POST /mcp/{name}/auth/authenticate"""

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

OPERATION: Operation[_models.MCPStatus] = Operation(
    "mcp.auth.authenticate",
    "POST",
    "/mcp/{name}/auth/authenticate",
    reply="json",
    decode=lambda value: _unions.mcp_status(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(name: object, directory: object) -> Call[_models.MCPStatus]:
    return Call(OPERATION, path={"name": name}, query={"directory": directory})


class McpAuthAuthenticate(Bound):
    """Sign in to an MCP server in the server's browser; blocks until that is done."""

    def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MCPStatus:
        """Sign in to an MCP server in the server's browser; blocks until that is done."""
        return self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MCPStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMcpAuthAuthenticate(AsyncBound):
    """Sign in to an MCP server in the server's browser; blocks until that is done."""

    async def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MCPStatus:
        """Sign in to an MCP server in the server's browser; blocks until that is done."""
        return await self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MCPStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))
