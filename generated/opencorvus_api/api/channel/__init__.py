"""`client.channel`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound
from .runtime import AsyncChannelRuntime, ChannelRuntime

if TYPE_CHECKING:
    from .attachment_create import AsyncChannelAttachmentCreate, ChannelAttachmentCreate
    from .attachment_get import AsyncChannelAttachmentGet, ChannelAttachmentGet
    from .list_ import AsyncChannelList, ChannelList
    from .message import AsyncChannelMessage, ChannelMessage
    from .runtime_restart import AsyncChannelRuntimeRestart, ChannelRuntimeRestart


class ChannelNamespace(Bound):
    """`client.channel`"""

    @cached_property
    def attachment(self) -> ChannelAttachmentNamespace:
        return ChannelAttachmentNamespace(self._requester)

    @cached_property
    def list(self) -> ChannelList:
        """List the chat platforms, with the settings and state of each."""
        from .list_ import ChannelList

        return ChannelList(self._requester)

    @cached_property
    def message(self) -> ChannelMessage:
        """Hand the server a message from a chat platform; it may start a task."""
        from .message import ChannelMessage

        return ChannelMessage(self._requester)

    @cached_property
    def runtime(self) -> ChannelRuntimeNamespace:
        """Show whether the chat platform bridge runs, with its recent log."""
        return ChannelRuntimeNamespace(self._requester)


class AsyncChannelNamespace(AsyncBound):
    """`client.channel`"""

    @cached_property
    def attachment(self) -> AsyncChannelAttachmentNamespace:
        return AsyncChannelAttachmentNamespace(self._requester)

    @cached_property
    def list(self) -> AsyncChannelList:
        """List the chat platforms, with the settings and state of each."""
        from .list_ import AsyncChannelList

        return AsyncChannelList(self._requester)

    @cached_property
    def message(self) -> AsyncChannelMessage:
        """Hand the server a message from a chat platform; it may start a task."""
        from .message import AsyncChannelMessage

        return AsyncChannelMessage(self._requester)

    @cached_property
    def runtime(self) -> AsyncChannelRuntimeNamespace:
        """Show whether the chat platform bridge runs, with its recent log."""
        return AsyncChannelRuntimeNamespace(self._requester)


class ChannelAttachmentNamespace(Bound):
    """`client.channel.attachment`"""

    @cached_property
    def create(self) -> ChannelAttachmentCreate:
        """Upload a file for a chat platform, and get a public link that expires."""
        from .attachment_create import ChannelAttachmentCreate

        return ChannelAttachmentCreate(self._requester)

    @cached_property
    def get(self) -> ChannelAttachmentGet:
        """Download a chat platform's file, given the signature from its link."""
        from .attachment_get import ChannelAttachmentGet

        return ChannelAttachmentGet(self._requester)


class AsyncChannelAttachmentNamespace(AsyncBound):
    """`client.channel.attachment`"""

    @cached_property
    def create(self) -> AsyncChannelAttachmentCreate:
        """Upload a file for a chat platform, and get a public link that expires."""
        from .attachment_create import AsyncChannelAttachmentCreate

        return AsyncChannelAttachmentCreate(self._requester)

    @cached_property
    def get(self) -> AsyncChannelAttachmentGet:
        """Download a chat platform's file, given the signature from its link."""
        from .attachment_get import AsyncChannelAttachmentGet

        return AsyncChannelAttachmentGet(self._requester)


class ChannelRuntimeNamespace(ChannelRuntime):
    """Show whether the chat platform bridge runs, with its recent log."""

    @cached_property
    def restart(self) -> ChannelRuntimeRestart:
        """Stop and start the chat platform bridge, so that new settings apply."""
        from .runtime_restart import ChannelRuntimeRestart

        return ChannelRuntimeRestart(self._requester)


class AsyncChannelRuntimeNamespace(AsyncChannelRuntime):
    """Show whether the chat platform bridge runs, with its recent log."""

    @cached_property
    def restart(self) -> AsyncChannelRuntimeRestart:
        """Stop and start the chat platform bridge, so that new settings apply."""
        from .runtime_restart import AsyncChannelRuntimeRestart

        return AsyncChannelRuntimeRestart(self._requester)
