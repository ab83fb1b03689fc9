"""`interactiveArtifact.eventsMcpApp`: GET /session/{sessionID}/interactive-artifact/{artifactID}/mcp-app/events"""

from __future__ import annotations

from os import PathLike
from typing import Unpack

from ... import models as _models
from ...codec import Unknown, or_unknown
from ...runtime import (
    AsyncBound,
    AsyncEventStream,
    Bound,
    Call,
    EventStream,
    Extra,
    Operation,
    StreamOptions,
)

OPERATION: Operation[_models.McpAppHostEvent | Unknown] = Operation(
    "interactiveArtifact.eventsMcpApp",
    "GET",
    "/session/{sessionID}/interactive-artifact/{artifactID}/mcp-app/events",
    reply="stream",
    decode=lambda value: or_unknown(lambda value: _models.McpAppHostEvent.from_dict(value), value),
    default_directory=True,
    heartbeat=10,
)


def _call(session_id: object, artifact_id: object, directory: object) -> Call[_models.McpAppHostEvent | Unknown]:
    return Call(OPERATION, path={"sessionID": session_id, "artifactID": artifact_id}, query={"directory": directory})


class InteractiveArtifactEventsMcpApp(Bound):
    """Stream the changes that concern an artifact's MCP app."""

    def __call__(
        self,
        session_id: str,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.McpAppHostEvent | Unknown]:
        """Stream the changes that concern an artifact's MCP app."""
        return self._requester.stream(
            _call(session_id, artifact_id, directory).plus(extra_query, extra_body, extra_headers), options
        )


class AsyncInteractiveArtifactEventsMcpApp(AsyncBound):
    """Stream the changes that concern an artifact's MCP app."""

    def __call__(
        self,
        session_id: str,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.McpAppHostEvent | Unknown]:
        """Stream the changes that concern an artifact's MCP app."""
        return self._requester.stream(
            _call(session_id, artifact_id, directory).plus(extra_query, extra_body, extra_headers), options
        )
