"""`interactiveArtifact.requestMcpApp`: POST /session/{sessionID}/interactive-artifact/{artifactID}/mcp-app/request"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[Any] = Operation(
    "interactiveArtifact.requestMcpApp",
    "POST",
    "/session/{sessionID}/interactive-artifact/{artifactID}/mcp-app/request",
    reply="json",
    decode=lambda value: value,
    default_directory=True,
)


def _call(session_id: object, artifact_id: object, body: object, directory: object) -> Call[Any]:
    return Call(
        OPERATION, path={"sessionID": session_id, "artifactID": artifact_id}, query={"directory": directory}, json=body
    )


class InteractiveArtifactRequestMcpApp(Bound):
    """Send a request to the MCP server behind an artifact."""

    def __call__(
        self,
        session_id: str,
        artifact_id: str,
        *,
        body: _models.McpAppHostRequest | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Any:
        """Send a request to the MCP server behind an artifact."""
        return self._requester.call(
            _call(session_id, artifact_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        artifact_id: str,
        *,
        body: _models.McpAppHostRequest | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[Any]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, artifact_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncInteractiveArtifactRequestMcpApp(AsyncBound):
    """Send a request to the MCP server behind an artifact."""

    async def __call__(
        self,
        session_id: str,
        artifact_id: str,
        *,
        body: _models.McpAppHostRequest | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Any:
        """Send a request to the MCP server behind an artifact."""
        return await self._requester.call(
            _call(session_id, artifact_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        artifact_id: str,
        *,
        body: _models.McpAppHostRequest | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[Any]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, artifact_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )
