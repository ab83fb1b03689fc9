"""`client.event`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .subscribe import AsyncEventSubscribe, EventSubscribe


class EventNamespace(Bound):
    """`client.event`"""

    @cached_property
    def subscribe(self) -> EventSubscribe:
        """Stream every event of one project; those missed in a gap are not replayed."""
        from .subscribe import EventSubscribe

        return EventSubscribe(self._requester)


class AsyncEventNamespace(AsyncBound):
    """`client.event`"""

    @cached_property
    def subscribe(self) -> AsyncEventSubscribe:
        """Stream every event of one project; those missed in a gap are not replayed."""
        from .subscribe import AsyncEventSubscribe

        return AsyncEventSubscribe(self._requester)
