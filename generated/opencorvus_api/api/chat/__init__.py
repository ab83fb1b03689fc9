"""`client.chat`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .capability_get import AsyncChatCapabilityGet, ChatCapabilityGet
    from .capability_update import AsyncChatCapabilityUpdate, ChatCapabilityUpdate


class ChatNamespace(Bound):
    """`client.chat`"""

    @cached_property
    def capability(self) -> ChatCapabilityNamespace:
        return ChatCapabilityNamespace(self._requester)


class AsyncChatNamespace(AsyncBound):
    """`client.chat`"""

    @cached_property
    def capability(self) -> AsyncChatCapabilityNamespace:
        return AsyncChatCapabilityNamespace(self._requester)


class ChatCapabilityNamespace(Bound):
    """`client.chat.capability`"""

    @cached_property
    def get(self) -> ChatCapabilityGet:
        """Show the tools, skills and MCP servers that the chat agent has."""
        from .capability_get import ChatCapabilityGet

        return ChatCapabilityGet(self._requester)

    @cached_property
    def update(self) -> ChatCapabilityUpdate:
        """Give the chat agent a skill or MCP server, or take one away."""
        from .capability_update import ChatCapabilityUpdate

        return ChatCapabilityUpdate(self._requester)


class AsyncChatCapabilityNamespace(AsyncBound):
    """`client.chat.capability`"""

    @cached_property
    def get(self) -> AsyncChatCapabilityGet:
        """Show the tools, skills and MCP servers that the chat agent has."""
        from .capability_get import AsyncChatCapabilityGet

        return AsyncChatCapabilityGet(self._requester)

    @cached_property
    def update(self) -> AsyncChatCapabilityUpdate:
        """Give the chat agent a skill or MCP server, or take one away."""
        from .capability_update import AsyncChatCapabilityUpdate

        return AsyncChatCapabilityUpdate(self._requester)
