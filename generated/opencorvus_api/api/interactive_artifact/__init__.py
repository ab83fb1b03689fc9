"""`client.interactive_artifact`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .events_mcp_app import AsyncInteractiveArtifactEventsMcpApp, InteractiveArtifactEventsMcpApp
    from .read_session_artifact import (
        AsyncInteractiveArtifactReadSessionArtifact,
        InteractiveArtifactReadSessionArtifact,
    )
    from .request_mcp_app import AsyncInteractiveArtifactRequestMcpApp, InteractiveArtifactRequestMcpApp


class InteractiveArtifactNamespace(Bound):
    """`client.interactive_artifact`"""

    @cached_property
    def events_mcp_app(self) -> InteractiveArtifactEventsMcpApp:
        """Stream the changes that concern an artifact's MCP app."""
        from .events_mcp_app import InteractiveArtifactEventsMcpApp

        return InteractiveArtifactEventsMcpApp(self._requester)

    @cached_property
    def read_session_artifact(self) -> InteractiveArtifactReadSessionArtifact:
        """Fetch an interactive artifact that a session produced."""
        from .read_session_artifact import InteractiveArtifactReadSessionArtifact

        return InteractiveArtifactReadSessionArtifact(self._requester)

    @cached_property
    def request_mcp_app(self) -> InteractiveArtifactRequestMcpApp:
        """Send a request to the MCP server behind an artifact."""
        from .request_mcp_app import InteractiveArtifactRequestMcpApp

        return InteractiveArtifactRequestMcpApp(self._requester)


class AsyncInteractiveArtifactNamespace(AsyncBound):
    """`client.interactive_artifact`"""

    @cached_property
    def events_mcp_app(self) -> AsyncInteractiveArtifactEventsMcpApp:
        """Stream the changes that concern an artifact's MCP app."""
        from .events_mcp_app import AsyncInteractiveArtifactEventsMcpApp

        return AsyncInteractiveArtifactEventsMcpApp(self._requester)

    @cached_property
    def read_session_artifact(self) -> AsyncInteractiveArtifactReadSessionArtifact:
        """Fetch an interactive artifact that a session produced."""
        from .read_session_artifact import AsyncInteractiveArtifactReadSessionArtifact

        return AsyncInteractiveArtifactReadSessionArtifact(self._requester)

    @cached_property
    def request_mcp_app(self) -> AsyncInteractiveArtifactRequestMcpApp:
        """Send a request to the MCP server behind an artifact."""
        from .request_mcp_app import AsyncInteractiveArtifactRequestMcpApp

        return AsyncInteractiveArtifactRequestMcpApp(self._requester)
