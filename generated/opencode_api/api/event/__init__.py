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
        """Follow the events of all projects. Missed events are not sent again."""
        from .subscribe import EventSubscribe

        return EventSubscribe(self._requester)


class AsyncEventNamespace(AsyncBound):
    """`client.opencode.event`"""

    @cached_property
    def subscribe(self) -> AsyncEventSubscribe:
        """Follow the events of all projects. Missed events are not sent again."""
        from .subscribe import AsyncEventSubscribe

        return AsyncEventSubscribe(self._requester)
