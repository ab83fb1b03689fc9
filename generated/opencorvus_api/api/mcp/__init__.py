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
        """POST /mcp"""
        from .add import McpAdd

        return McpAdd(self._requester)

    @cached_property
    def auth(self) -> McpAuthNamespace:
        return McpAuthNamespace(self._requester)

    @cached_property
    def connect(self) -> McpConnect:
        """POST /mcp/{name}/connect"""
        from .connect import McpConnect

        return McpConnect(self._requester)

    @cached_property
    def disconnect(self) -> McpDisconnect:
        """POST /mcp/{name}/disconnect"""
        from .disconnect import McpDisconnect

        return McpDisconnect(self._requester)

    @cached_property
    def project(self) -> McpProjectNamespace:
        return McpProjectNamespace(self._requester)

    @cached_property
    def remove(self) -> McpRemove:
        """DELETE /mcp"""
        from .remove import McpRemove

        return McpRemove(self._requester)

    @cached_property
    def status(self) -> McpStatus:
        """GET /mcp"""
        from .status import McpStatus

        return McpStatus(self._requester)


class AsyncMcpNamespace(AsyncBound):
    """`client.mcp`"""

    @cached_property
    def add(self) -> AsyncMcpAdd:
        """POST /mcp"""
        from .add import AsyncMcpAdd

        return AsyncMcpAdd(self._requester)

    @cached_property
    def auth(self) -> AsyncMcpAuthNamespace:
        return AsyncMcpAuthNamespace(self._requester)

    @cached_property
    def connect(self) -> AsyncMcpConnect:
        """POST /mcp/{name}/connect"""
        from .connect import AsyncMcpConnect

        return AsyncMcpConnect(self._requester)

    @cached_property
    def disconnect(self) -> AsyncMcpDisconnect:
        """POST /mcp/{name}/disconnect"""
        from .disconnect import AsyncMcpDisconnect

        return AsyncMcpDisconnect(self._requester)

    @cached_property
    def project(self) -> AsyncMcpProjectNamespace:
        return AsyncMcpProjectNamespace(self._requester)

    @cached_property
    def remove(self) -> AsyncMcpRemove:
        """DELETE /mcp"""
        from .remove import AsyncMcpRemove

        return AsyncMcpRemove(self._requester)

    @cached_property
    def status(self) -> AsyncMcpStatus:
        """GET /mcp"""
        from .status import AsyncMcpStatus

        return AsyncMcpStatus(self._requester)


class McpAuthNamespace(Bound):
    """`client.mcp.auth`"""

    @cached_property
    def authenticate(self) -> McpAuthAuthenticate:
        """POST /mcp/{name}/auth/authenticate"""
        from .auth_authenticate import McpAuthAuthenticate

        return McpAuthAuthenticate(self._requester)

    @cached_property
    def callback(self) -> McpAuthCallback:
        """POST /mcp/{name}/auth/callback"""
        from .auth_callback import McpAuthCallback

        return McpAuthCallback(self._requester)

    @cached_property
    def remove(self) -> McpAuthRemove:
        """DELETE /mcp/{name}/auth"""
        from .auth_remove import McpAuthRemove

        return McpAuthRemove(self._requester)

    @cached_property
    def start(self) -> McpAuthStart:
        """POST /mcp/{name}/auth"""
        from .auth_start import McpAuthStart

        return McpAuthStart(self._requester)


class AsyncMcpAuthNamespace(AsyncBound):
    """`client.mcp.auth`"""

    @cached_property
    def authenticate(self) -> AsyncMcpAuthAuthenticate:
        """POST /mcp/{name}/auth/authenticate"""
        from .auth_authenticate import AsyncMcpAuthAuthenticate

        return AsyncMcpAuthAuthenticate(self._requester)

    @cached_property
    def callback(self) -> AsyncMcpAuthCallback:
        """POST /mcp/{name}/auth/callback"""
        from .auth_callback import AsyncMcpAuthCallback

        return AsyncMcpAuthCallback(self._requester)

    @cached_property
    def remove(self) -> AsyncMcpAuthRemove:
        """DELETE /mcp/{name}/auth"""
        from .auth_remove import AsyncMcpAuthRemove

        return AsyncMcpAuthRemove(self._requester)

    @cached_property
    def start(self) -> AsyncMcpAuthStart:
        """POST /mcp/{name}/auth"""
        from .auth_start import AsyncMcpAuthStart

        return AsyncMcpAuthStart(self._requester)


class McpProjectNamespace(Bound):
    """`client.mcp.project`"""

    @cached_property
    def status(self) -> McpProjectStatus:
        """GET /mcp/project"""
        from .project_status import McpProjectStatus

        return McpProjectStatus(self._requester)


class AsyncMcpProjectNamespace(AsyncBound):
    """`client.mcp.project`"""

    @cached_property
    def status(self) -> AsyncMcpProjectStatus:
        """GET /mcp/project"""
        from .project_status import AsyncMcpProjectStatus

        return AsyncMcpProjectStatus(self._requester)
