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
        """GET /channel"""
        from .list_ import ChannelList

        return ChannelList(self._requester)

    @cached_property
    def message(self) -> ChannelMessage:
        """POST /channel/message"""
        from .message import ChannelMessage

        return ChannelMessage(self._requester)

    @cached_property
    def runtime(self) -> ChannelRuntimeNamespace:
        """GET /channel/runtime"""
        return ChannelRuntimeNamespace(self._requester)


class AsyncChannelNamespace(AsyncBound):
    """`client.channel`"""

    @cached_property
    def attachment(self) -> AsyncChannelAttachmentNamespace:
        return AsyncChannelAttachmentNamespace(self._requester)

    @cached_property
    def list(self) -> AsyncChannelList:
        """GET /channel"""
        from .list_ import AsyncChannelList

        return AsyncChannelList(self._requester)

    @cached_property
    def message(self) -> AsyncChannelMessage:
        """POST /channel/message"""
        from .message import AsyncChannelMessage

        return AsyncChannelMessage(self._requester)

    @cached_property
    def runtime(self) -> AsyncChannelRuntimeNamespace:
        """GET /channel/runtime"""
        return AsyncChannelRuntimeNamespace(self._requester)


class ChannelAttachmentNamespace(Bound):
    """`client.channel.attachment`"""

    @cached_property
    def create(self) -> ChannelAttachmentCreate:
        """POST /channel/attachment"""
        from .attachment_create import ChannelAttachmentCreate

        return ChannelAttachmentCreate(self._requester)

    @cached_property
    def get(self) -> ChannelAttachmentGet:
        """GET /channel/attachment/{id}"""
        from .attachment_get import ChannelAttachmentGet

        return ChannelAttachmentGet(self._requester)


class AsyncChannelAttachmentNamespace(AsyncBound):
    """`client.channel.attachment`"""

    @cached_property
    def create(self) -> AsyncChannelAttachmentCreate:
        """POST /channel/attachment"""
        from .attachment_create import AsyncChannelAttachmentCreate

        return AsyncChannelAttachmentCreate(self._requester)

    @cached_property
    def get(self) -> AsyncChannelAttachmentGet:
        """GET /channel/attachment/{id}"""
        from .attachment_get import AsyncChannelAttachmentGet

        return AsyncChannelAttachmentGet(self._requester)


class ChannelRuntimeNamespace(ChannelRuntime):
    """GET /channel/runtime"""

    @cached_property
    def restart(self) -> ChannelRuntimeRestart:
        """POST /channel/runtime/restart"""
        from .runtime_restart import ChannelRuntimeRestart

        return ChannelRuntimeRestart(self._requester)


class AsyncChannelRuntimeNamespace(AsyncChannelRuntime):
    """GET /channel/runtime"""

    @cached_property
    def restart(self) -> AsyncChannelRuntimeRestart:
        """POST /channel/runtime/restart"""
        from .runtime_restart import AsyncChannelRuntimeRestart

        return AsyncChannelRuntimeRestart(self._requester)
