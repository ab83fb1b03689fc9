"""`client.mcp`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .add import AsyncMcpAdd, McpAdd
    from .auth_authenticate import AsyncMcpAuthAuthenticate, McpAuthAuthenticate
    from .auth_callback import AsyncMcpAuthCallback, McpAuthCallback
    from .auth_remove import AsyncMcpAuthRemove, McpAuthRemove
    from .auth_start import AsyncMcpAuthStart, McpAuthStart
    from .connect import AsyncMcpConnect, McpConnect
    from .disconnect import AsyncMcpDisconnect, McpDisconnect
    from .project_status import AsyncMcpProjectStatus, McpProjectStatus
    from .remove import AsyncMcpRemove, McpRemove
    from .status import AsyncMcpStatus, McpStatus


class McpNamespace(Bound):
    """`client.mcp`"""

    @cached_property
    def add(self) -> McpAdd:
        """Register an MCP server; OpenCorvus saves it, headers too, in the project's config."""
        from .add import McpAdd

        return McpAdd(self._requester)

    @cached_property
    def auth(self) -> McpAuthNamespace:
        return McpAuthNamespace(self._requester)

    @cached_property
    def connect(self) -> McpConnect:
        """Open the connection to a registered MCP server, even a disabled one."""
        from .connect import McpConnect

        return McpConnect(self._requester)

    @cached_property
    def disconnect(self) -> McpDisconnect:
        """Close the connection to an MCP server, which stays registered."""
        from .disconnect import McpDisconnect

        return McpDisconnect(self._requester)

    @cached_property
    def project(self) -> McpProjectNamespace:
        return McpProjectNamespace(self._requester)

    @cached_property
    def remove(self) -> McpRemove:
        """Take MCP servers out of the project's config; refused while an agent has them."""
        from .remove import McpRemove

        return McpRemove(self._requester)

    @cached_property
    def status(self) -> McpStatus:
        """Show each MCP server's connection state, with the reason for a failure."""
        from .status import McpStatus

        return McpStatus(self._requester)


class AsyncMcpNamespace(AsyncBound):
    """`client.mcp`"""

    @cached_property
    def add(self) -> AsyncMcpAdd:
        """Register an MCP server; OpenCorvus saves it, headers too, in the project's config."""
        from .add import AsyncMcpAdd

        return AsyncMcpAdd(self._requester)

    @cached_property
    def auth(self) -> AsyncMcpAuthNamespace:
        return AsyncMcpAuthNamespace(self._requester)

    @cached_property
    def connect(self) -> AsyncMcpConnect:
        """Open the connection to a registered MCP server, even a disabled one."""
        from .connect import AsyncMcpConnect

        return AsyncMcpConnect(self._requester)

    @cached_property
    def disconnect(self) -> AsyncMcpDisconnect:
        """Close the connection to an MCP server, which stays registered."""
        from .disconnect import AsyncMcpDisconnect

        return AsyncMcpDisconnect(self._requester)

    @cached_property
    def project(self) -> AsyncMcpProjectNamespace:
        return AsyncMcpProjectNamespace(self._requester)

    @cached_property
    def remove(self) -> AsyncMcpRemove:
        """Take MCP servers out of the project's config; refused while an agent has them."""
        from .remove import AsyncMcpRemove

        return AsyncMcpRemove(self._requester)

    @cached_property
    def status(self) -> AsyncMcpStatus:
        """Show each MCP server's connection state, with the reason for a failure."""
        from .status import AsyncMcpStatus

        return AsyncMcpStatus(self._requester)


class McpAuthNamespace(Bound):
    """`client.mcp.auth`"""

    @cached_property
    def authenticate(self) -> McpAuthAuthenticate:
        """Sign in to an MCP server in the server's browser; blocks until that is done."""
        from .auth_authenticate import McpAuthAuthenticate

        return McpAuthAuthenticate(self._requester)

    @cached_property
    def callback(self) -> McpAuthCallback:
        """Finish signing in to an MCP server, with the code that it sent back."""
        from .auth_callback import McpAuthCallback

        return McpAuthCallback(self._requester)

    @cached_property
    def remove(self) -> McpAuthRemove:
        """Sign out of an MCP server."""
        from .auth_remove import McpAuthRemove

        return McpAuthRemove(self._requester)

    @cached_property
    def start(self) -> McpAuthStart:
        """Get the URL at which to sign in to an MCP server."""
        from .auth_start import McpAuthStart

        return McpAuthStart(self._requester)


class AsyncMcpAuthNamespace(AsyncBound):
    """`client.mcp.auth`"""

    @cached_property
    def authenticate(self) -> AsyncMcpAuthAuthenticate:
        """Sign in to an MCP server in the server's browser; blocks until that is done."""
        from .auth_authenticate import AsyncMcpAuthAuthenticate

        return AsyncMcpAuthAuthenticate(self._requester)

    @cached_property
    def callback(self) -> AsyncMcpAuthCallback:
        """Finish signing in to an MCP server, with the code that it sent back."""
        from .auth_callback import AsyncMcpAuthCallback

        return AsyncMcpAuthCallback(self._requester)

    @cached_property
    def remove(self) -> AsyncMcpAuthRemove:
        """Sign out of an MCP server."""
        from .auth_remove import AsyncMcpAuthRemove

        return AsyncMcpAuthRemove(self._requester)

    @cached_property
    def start(self) -> AsyncMcpAuthStart:
        """Get the URL at which to sign in to an MCP server."""
        from .auth_start import AsyncMcpAuthStart

        return AsyncMcpAuthStart(self._requester)


class McpProjectNamespace(Bound):
    """`client.mcp.project`"""

    @cached_property
    def status(self) -> McpProjectStatus:
        """Show the connection state of the MCP servers in the project's own config."""
        from .project_status import McpProjectStatus

        return McpProjectStatus(self._requester)


class AsyncMcpProjectNamespace(AsyncBound):
    """`client.mcp.project`"""

    @cached_property
    def status(self) -> AsyncMcpProjectStatus:
        """Show the connection state of the MCP servers in the project's own config."""
        from .project_status import AsyncMcpProjectStatus

        return AsyncMcpProjectStatus(self._requester)
