"""`client.opencode.event`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .subscribe import AsyncEventSubscribe, EventSubscribe


class EventNamespace(Bound):
    """`client.opencode.event`"""

    @cached_property
    def subscribe(self) -> EventSubscribe:
        """GET /api/event"""
        from .subscribe import EventSubscribe

        return EventSubscribe(self._requester)


class AsyncEventNamespace(AsyncBound):
    """`client.opencode.event`"""

    @cached_property
    def subscribe(self) -> AsyncEventSubscribe:
        """GET /api/event"""
        from .subscribe import AsyncEventSubscribe

        return AsyncEventSubscribe(self._requester)
