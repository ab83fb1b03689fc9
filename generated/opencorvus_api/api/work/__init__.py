"""`client.work`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .capability_get import AsyncWorkCapabilityGet, WorkCapabilityGet
    from .capability_update import AsyncWorkCapabilityUpdate, WorkCapabilityUpdate


class WorkNamespace(Bound):
    """`client.work`"""

    @cached_property
    def capability(self) -> WorkCapabilityNamespace:
        return WorkCapabilityNamespace(self._requester)


class AsyncWorkNamespace(AsyncBound):
    """`client.work`"""

    @cached_property
    def capability(self) -> AsyncWorkCapabilityNamespace:
        return AsyncWorkCapabilityNamespace(self._requester)


class WorkCapabilityNamespace(Bound):
    """`client.work.capability`"""

    @cached_property
    def get(self) -> WorkCapabilityGet:
        """Show the tools, skills and MCP servers that the work agent has."""
        from .capability_get import WorkCapabilityGet

        return WorkCapabilityGet(self._requester)

    @cached_property
    def update(self) -> WorkCapabilityUpdate:
        """Give the work agent a skill or MCP server, or take one away."""
        from .capability_update import WorkCapabilityUpdate

        return WorkCapabilityUpdate(self._requester)


class AsyncWorkCapabilityNamespace(AsyncBound):
    """`client.work.capability`"""

    @cached_property
    def get(self) -> AsyncWorkCapabilityGet:
        """Show the tools, skills and MCP servers that the work agent has."""
        from .capability_get import AsyncWorkCapabilityGet

        return AsyncWorkCapabilityGet(self._requester)

    @cached_property
    def update(self) -> AsyncWorkCapabilityUpdate:
        """Give the work agent a skill or MCP server, or take one away."""
        from .capability_update import AsyncWorkCapabilityUpdate

        return AsyncWorkCapabilityUpdate(self._requester)
