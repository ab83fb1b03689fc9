"""`mcp.auth.callback`: POST /mcp/{name}/auth/callback"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ... import unions as _unions
from ...codec import given as _given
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
    "mcp.auth.callback",
    "POST",
    "/mcp/{name}/auth/callback",
    reply="json",
    decode=lambda value: _unions.mcp_status(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(name: object, code: object, state: object, directory: object) -> Call[_models.MCPStatus]:
    return Call(
        OPERATION, path={"name": name}, query={"directory": directory}, json=_given({"code": code, "state": state})
    )


class McpAuthCallback(Bound):
    """Finish signing in to an MCP server, with the code that it sent back."""

    def __call__(
        self,
        name: str,
        *,
        code: str,
        state: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MCPStatus:
        """Finish signing in to an MCP server, with the code that it sent back."""
        return self._requester.call(_call(name, code, state, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        name: str,
        *,
        code: str,
        state: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MCPStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(name, code, state, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMcpAuthCallback(AsyncBound):
    """Finish signing in to an MCP server, with the code that it sent back."""

    async def __call__(
        self,
        name: str,
        *,
        code: str,
        state: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MCPStatus:
        """Finish signing in to an MCP server, with the code that it sent back."""
        return await self._requester.call(
            _call(name, code, state, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        name: str,
        *,
        code: str,
        state: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MCPStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(name, code, state, directory).plus(extra_query, extra_body, extra_headers)
        )
