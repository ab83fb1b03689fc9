"""`mcp.auth.remove`: DELETE /mcp/{name}/auth"""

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

OPERATION: Operation[_models.McpAuthRemoveResult] = Operation(
    "mcp.auth.remove",
    "DELETE",
    "/mcp/{name}/auth",
    reply="json",
    decode=lambda value: _models.McpAuthRemoveResult.from_dict(value),
    default_directory=True,
)


def _call(name: object, directory: object) -> Call[_models.McpAuthRemoveResult]:
    return Call(OPERATION, path={"name": name}, query={"directory": directory})


class McpAuthRemove(Bound):
    """Sign out of an MCP server."""

    def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.McpAuthRemoveResult:
        """Sign out of an MCP server."""
        return self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.McpAuthRemoveResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMcpAuthRemove(AsyncBound):
    """Sign out of an MCP server."""

    async def __call__(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.McpAuthRemoveResult:
        """Sign out of an MCP server."""
        return await self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        name: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.McpAuthRemoveResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))
