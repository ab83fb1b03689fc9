"""`client.app`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .agents import AppAgents, AsyncAppAgents
    from .log import AppLog, AsyncAppLog
    from .skills import AppSkills, AsyncAppSkills


class AppNamespace(Bound):
    """`client.app`"""

    @cached_property
    def agents(self) -> AppAgents:
        """List the agents that a prompt can name."""
        from .agents import AppAgents

        return AppAgents(self._requester)

    @cached_property
    def log(self) -> AppLog:
        """Add your own entries to the server's log."""
        from .log import AppLog

        return AppLog(self._requester)

    @cached_property
    def skills(self) -> AppSkills:
        """List the skills that agents can load in this project."""
        from .skills import AppSkills

        return AppSkills(self._requester)


class AsyncAppNamespace(AsyncBound):
    """`client.app`"""

    @cached_property
    def agents(self) -> AsyncAppAgents:
        """List the agents that a prompt can name."""
        from .agents import AsyncAppAgents

        return AsyncAppAgents(self._requester)

    @cached_property
    def log(self) -> AsyncAppLog:
        """Add your own entries to the server's log."""
        from .log import AsyncAppLog

        return AsyncAppLog(self._requester)

    @cached_property
    def skills(self) -> AsyncAppSkills:
        """List the skills that agents can load in this project."""
        from .skills import AsyncAppSkills

        return AsyncAppSkills(self._requester)
