"""`client.opencode.debug`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .heap_dump import AsyncDebugHeapDump, DebugHeapDump
    from .location_evict import AsyncDebugLocationEvict, DebugLocationEvict
    from .location_list import AsyncDebugLocationList, DebugLocationList


class DebugNamespace(Bound):
    """`client.opencode.debug`"""

    @cached_property
    def heap_dump(self) -> DebugHeapDump:
        """Write a snapshot of the server's memory to a file on its machine."""
        from .heap_dump import DebugHeapDump

        return DebugHeapDump(self._requester)

    @cached_property
    def location(self) -> DebugLocationNamespace:
        return DebugLocationNamespace(self._requester)


class AsyncDebugNamespace(AsyncBound):
    """`client.opencode.debug`"""

    @cached_property
    def heap_dump(self) -> AsyncDebugHeapDump:
        """Write a snapshot of the server's memory to a file on its machine."""
        from .heap_dump import AsyncDebugHeapDump

        return AsyncDebugHeapDump(self._requester)

    @cached_property
    def location(self) -> AsyncDebugLocationNamespace:
        return AsyncDebugLocationNamespace(self._requester)


class DebugLocationNamespace(Bound):
    """`client.opencode.debug.location`"""

    @cached_property
    def evict(self) -> DebugLocationEvict:
        """Unload one project folder from the server's memory."""
        from .location_evict import DebugLocationEvict

        return DebugLocationEvict(self._requester)

    @cached_property
    def list(self) -> DebugLocationList:
        """List the project folders that the server has loaded."""
        from .location_list import DebugLocationList

        return DebugLocationList(self._requester)


class AsyncDebugLocationNamespace(AsyncBound):
    """`client.opencode.debug.location`"""

    @cached_property
    def evict(self) -> AsyncDebugLocationEvict:
        """Unload one project folder from the server's memory."""
        from .location_evict import AsyncDebugLocationEvict

        return AsyncDebugLocationEvict(self._requester)

    @cached_property
    def list(self) -> AsyncDebugLocationList:
        """List the project folders that the server has loaded."""
        from .location_list import AsyncDebugLocationList

        return AsyncDebugLocationList(self._requester)
