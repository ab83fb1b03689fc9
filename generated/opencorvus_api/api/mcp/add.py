"""`mcp.add`: POST /mcp"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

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

OPERATION: Operation[dict[str, _models.MCPStatus]] = Operation(
    "mcp.add",
    "POST",
    "/mcp",
    reply="json",
    decode=lambda value: (
        {key: _unions.mcp_status(item) for key, item in value.items()}
        if type(value) is dict
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(
    config: object, name: object, directory: object, credential_secret: object
) -> Call[dict[str, _models.MCPStatus]]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"config": config, "name": name, "credentialSecret": credential_secret}),
    )


class McpAdd(Bound):
    """Register an MCP server; OpenCorvus saves it, headers too, in the project's config."""

    def __call__(
        self,
        *,
        config: _models.McpAddConfig | Mapping[str, Any],
        name: str,
        directory: str | PathLike[str] | None = None,
        credential_secret: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> dict[str, _models.MCPStatus]:
        """Register an MCP server; OpenCorvus saves it, headers too, in the project's config."""
        return self._requester.call(
            _call(config, name, directory, credential_secret).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        config: _models.McpAddConfig | Mapping[str, Any],
        name: str,
        directory: str | PathLike[str] | None = None,
        credential_secret: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[dict[str, _models.MCPStatus]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(config, name, directory, credential_secret).plus(extra_query, extra_body, extra_headers)
        )


class AsyncMcpAdd(AsyncBound):
    """Register an MCP server; OpenCorvus saves it, headers too, in the project's config."""

    async def __call__(
        self,
        *,
        config: _models.McpAddConfig | Mapping[str, Any],
        name: str,
        directory: str | PathLike[str] | None = None,
        credential_secret: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> dict[str, _models.MCPStatus]:
        """Register an MCP server; OpenCorvus saves it, headers too, in the project's config."""
        return await self._requester.call(
            _call(config, name, directory, credential_secret).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        config: _models.McpAddConfig | Mapping[str, Any],
        name: str,
        directory: str | PathLike[str] | None = None,
        credential_secret: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[dict[str, _models.MCPStatus]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(config, name, directory, credential_secret).plus(extra_query, extra_body, extra_headers)
        )
