"""`client.opencode.mcp`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .list_ import AsyncMcpList, McpList
    from .resource_catalog import AsyncMcpResourceCatalog, McpResourceCatalog


class McpNamespace(Bound):
    """`client.opencode.mcp`"""

    @cached_property
    def list(self) -> McpList:
        """List the project's MCP servers, and whether each is connected."""
        from .list_ import McpList

        return McpList(self._requester)

    @cached_property
    def resource(self) -> McpResourceNamespace:
        return McpResourceNamespace(self._requester)


class AsyncMcpNamespace(AsyncBound):
    """`client.opencode.mcp`"""

    @cached_property
    def list(self) -> AsyncMcpList:
        """List the project's MCP servers, and whether each is connected."""
        from .list_ import AsyncMcpList

        return AsyncMcpList(self._requester)

    @cached_property
    def resource(self) -> AsyncMcpResourceNamespace:
        return AsyncMcpResourceNamespace(self._requester)


class McpResourceNamespace(Bound):
    """`client.opencode.mcp.resource`"""

    @cached_property
    def catalog(self) -> McpResourceCatalog:
        """List the resources that the connected MCP servers offer."""
        from .resource_catalog import McpResourceCatalog

        return McpResourceCatalog(self._requester)


class AsyncMcpResourceNamespace(AsyncBound):
    """`client.opencode.mcp.resource`"""

    @cached_property
    def catalog(self) -> AsyncMcpResourceCatalog:
        """List the resources that the connected MCP servers offer."""
        from .resource_catalog import AsyncMcpResourceCatalog

        return AsyncMcpResourceCatalog(self._requester)
