"""`experimental.mcp.connect`: POST /api/experimental/mcp/{server}/connect"""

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

OPERATION: Operation[None] = Operation(
    "experimental.mcp.connect",
    "POST",
    "/api/experimental/mcp/{server}/connect",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(server: object, directory: object) -> Call[None]:
    return Call(OPERATION, path={"server": server}, query={"location[directory]": directory})


class ExperimentalMcpConnect(Bound):
    """Connect to one of the project's MCP servers."""

    def __call__(
        self,
        server: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Connect to one of the project's MCP servers."""
        return self._requester.call(_call(server, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        server: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(server, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalMcpConnect(AsyncBound):
    """Connect to one of the project's MCP servers."""

    async def __call__(
        self,
        server: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Connect to one of the project's MCP servers."""
        return await self._requester.call(_call(server, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        server: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(server, directory).plus(extra_query, extra_body, extra_headers))
