"""`client.panel`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound
from .message import AsyncPanelMessage, PanelMessage

if TYPE_CHECKING:
    from .capabilities import AsyncPanelCapabilities, PanelCapabilities
    from .knowledge_memory_delete import AsyncPanelKnowledgeMemoryDelete, PanelKnowledgeMemoryDelete
    from .knowledge_memory_get import AsyncPanelKnowledgeMemoryGet, PanelKnowledgeMemoryGet
    from .knowledge_memory_list import AsyncPanelKnowledgeMemoryList, PanelKnowledgeMemoryList
    from .knowledge_memory_search import AsyncPanelKnowledgeMemorySearch, PanelKnowledgeMemorySearch
    from .message_stream import AsyncPanelMessageStream, PanelMessageStream


class PanelNamespace(Bound):
    """`client.panel`"""

    @cached_property
    def capabilities(self) -> PanelCapabilities:
        """List the actions that a user interface may ask for, with their inputs."""
        from .capabilities import PanelCapabilities

        return PanelCapabilities(self._requester)

    @cached_property
    def knowledge(self) -> PanelKnowledgeNamespace:
        return PanelKnowledgeNamespace(self._requester)

    @cached_property
    def message(self) -> PanelMessageNamespace:
        """Give the control agent an instruction, and wait for the outcome."""
        return PanelMessageNamespace(self._requester)


class AsyncPanelNamespace(AsyncBound):
    """`client.panel`"""

    @cached_property
    def capabilities(self) -> AsyncPanelCapabilities:
        """List the actions that a user interface may ask for, with their inputs."""
        from .capabilities import AsyncPanelCapabilities

        return AsyncPanelCapabilities(self._requester)

    @cached_property
    def knowledge(self) -> AsyncPanelKnowledgeNamespace:
        return AsyncPanelKnowledgeNamespace(self._requester)

    @cached_property
    def message(self) -> AsyncPanelMessageNamespace:
        """Give the control agent an instruction, and wait for the outcome."""
        return AsyncPanelMessageNamespace(self._requester)


class PanelKnowledgeNamespace(Bound):
    """`client.panel.knowledge`"""

    @cached_property
    def memory(self) -> PanelKnowledgeMemoryNamespace:
        return PanelKnowledgeMemoryNamespace(self._requester)


class AsyncPanelKnowledgeNamespace(AsyncBound):
    """`client.panel.knowledge`"""

    @cached_property
    def memory(self) -> AsyncPanelKnowledgeMemoryNamespace:
        return AsyncPanelKnowledgeMemoryNamespace(self._requester)


class PanelKnowledgeMemoryNamespace(Bound):
    """`client.panel.knowledge.memory`"""

    @cached_property
    def delete(self) -> PanelKnowledgeMemoryDelete:
        """Make the project forget one saved memory."""
        from .knowledge_memory_delete import PanelKnowledgeMemoryDelete

        return PanelKnowledgeMemoryDelete(self._requester)

    @cached_property
    def get(self) -> PanelKnowledgeMemoryGet:
        """Read one saved memory in full."""
        from .knowledge_memory_get import PanelKnowledgeMemoryGet

        return PanelKnowledgeMemoryGet(self._requester)

    @cached_property
    def list(self) -> PanelKnowledgeMemoryList:
        """Show the project's saved memories, without their text."""
        from .knowledge_memory_list import PanelKnowledgeMemoryList

        return PanelKnowledgeMemoryList(self._requester)

    @cached_property
    def search(self) -> PanelKnowledgeMemorySearch:
        """Find passages in the project's saved memories."""
        from .knowledge_memory_search import PanelKnowledgeMemorySearch

        return PanelKnowledgeMemorySearch(self._requester)


class AsyncPanelKnowledgeMemoryNamespace(AsyncBound):
    """`client.panel.knowledge.memory`"""

    @cached_property
    def delete(self) -> AsyncPanelKnowledgeMemoryDelete:
        """Make the project forget one saved memory."""
        from .knowledge_memory_delete import AsyncPanelKnowledgeMemoryDelete

        return AsyncPanelKnowledgeMemoryDelete(self._requester)

    @cached_property
    def get(self) -> AsyncPanelKnowledgeMemoryGet:
        """Read one saved memory in full."""
        from .knowledge_memory_get import AsyncPanelKnowledgeMemoryGet

        return AsyncPanelKnowledgeMemoryGet(self._requester)

    @cached_property
    def list(self) -> AsyncPanelKnowledgeMemoryList:
        """Show the project's saved memories, without their text."""
        from .knowledge_memory_list import AsyncPanelKnowledgeMemoryList

        return AsyncPanelKnowledgeMemoryList(self._requester)

    @cached_property
    def search(self) -> AsyncPanelKnowledgeMemorySearch:
        """Find passages in the project's saved memories."""
        from .knowledge_memory_search import AsyncPanelKnowledgeMemorySearch

        return AsyncPanelKnowledgeMemorySearch(self._requester)


class PanelMessageNamespace(PanelMessage):
    """Give the control agent an instruction, and wait for the outcome."""

    @cached_property
    def stream(self) -> PanelMessageStream:
        """Give the control agent an instruction, and stream its progress."""
        from .message_stream import PanelMessageStream

        return PanelMessageStream(self._requester)


class AsyncPanelMessageNamespace(AsyncPanelMessage):
    """Give the control agent an instruction, and wait for the outcome."""

    @cached_property
    def stream(self) -> AsyncPanelMessageStream:
        """Give the control agent an instruction, and stream its progress."""
        from .message_stream import AsyncPanelMessageStream

        return AsyncPanelMessageStream(self._requester)
