"""`mcp.auth.start`: POST /mcp/{name}/auth"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.McpAuthStartResult] = Operation(
    "mcp.auth.start",
    "POST",
    "/mcp/{name}/auth",
    reply="json",
    decode=lambda value: _models.McpAuthStartResult.from_dict(value),
    default_directory=True,
)


def _call(name: object, directory: object) -> Call[_models.McpAuthStartResult]:
    return Call(OPERATION, path={"name": name}, query={"directory": directory})


class McpAuthStart(Bound):
    """Get the URL at which to sign in to an MCP server."""

    def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.McpAuthStartResult:
        """Get the URL at which to sign in to an MCP server."""
        return self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.McpAuthStartResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMcpAuthStart(AsyncBound):
    """Get the URL at which to sign in to an MCP server."""

    async def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.McpAuthStartResult:
        """Get the URL at which to sign in to an MCP server."""
        return await self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.McpAuthStartResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))
