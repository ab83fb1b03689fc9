"""`experimental.mcp.add`: PUT /api/experimental/mcp/{server}"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[None] = Operation(
    "experimental.mcp.add",
    "PUT",
    "/api/experimental/mcp/{server}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(server: object, config: object, directory: object) -> Call[None]:
    return Call(
        OPERATION, path={"server": server}, query={"location[directory]": directory}, json=_given({"config": config})
    )


class ExperimentalMcpAdd(Bound):
    """Add an MCP server to this project until the server stops."""

    def __call__(
        self,
        server: str,
        *,
        config: _models.ConfigInfoMcpServer | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Add an MCP server to this project until the server stops."""
        return self._requester.call(_call(server, config, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        server: str,
        *,
        config: _models.ConfigInfoMcpServer | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(server, config, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalMcpAdd(AsyncBound):
    """Add an MCP server to this project until the server stops."""

    async def __call__(
        self,
        server: str,
        *,
        config: _models.ConfigInfoMcpServer | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Add an MCP server to this project until the server stops."""
        return await self._requester.call(_call(server, config, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        server: str,
        *,
        config: _models.ConfigInfoMcpServer | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(server, config, directory).plus(extra_query, extra_body, extra_headers)
        )
