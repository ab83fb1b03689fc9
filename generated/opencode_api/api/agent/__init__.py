"""`client.opencode.agent`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .get import AgentGet, AsyncAgentGet
    from .list_ import AgentList, AsyncAgentList


class AgentNamespace(Bound):
    """`client.opencode.agent`"""

    @cached_property
    def get(self) -> AgentGet:
        """Read one agent's settings."""
        from .get import AgentGet

        return AgentGet(self._requester)

    @cached_property
    def list(self) -> AgentList:
        """List the agents that a session can use."""
        from .list_ import AgentList

        return AgentList(self._requester)


class AsyncAgentNamespace(AsyncBound):
    """`client.opencode.agent`"""

    @cached_property
    def get(self) -> AsyncAgentGet:
        """Read one agent's settings."""
        from .get import AsyncAgentGet

        return AsyncAgentGet(self._requester)

    @cached_property
    def list(self) -> AsyncAgentList:
        """List the agents that a session can use."""
        from .list_ import AsyncAgentList

        return AsyncAgentList(self._requester)
