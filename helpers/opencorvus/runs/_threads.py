"""`client.threads`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from .._base.io import drive
from . import _lookup
from ._options import ThreadOptions
from ._queue import RunQueue
from ._thread import AsyncThread, Thread

if TYPE_CHECKING:
    from .._transport.context import Core


class Threads:
    """The threads of the client's project."""

    def __init__(self, core: Core) -> None:
        self._core = core

    def start(self, *, title: str | None = None, **options: Unpack[ThreadOptions]) -> Thread:
        """Make a new thread."""
        return Thread(drive(_lookup.start(self._core, None, title, options)))

    def resume(self, thread_id: str, **options: Unpack[ThreadOptions]) -> Thread:
        """Take up a thread with the settings that it started with. Handlers and Python tools must be given again."""
        return Thread(drive(_lookup.resume(self._core, thread_id, options)))

    def get_or_create(self, key: str, *, title: str | None = None, **options: Unpack[ThreadOptions]) -> Thread:
        """Resume the project's thread with this key, from any process, or start it."""
        return Thread(drive(_lookup.get_or_create(self._core, key, title, options)))

    def list(self, *, archived: bool = False) -> list[Thread]:
        """All threads, the most recently used first. `archived` adds the archived ones."""
        return [Thread(each) for each in drive(_lookup.threads(self._core, archived=archived))]

    def interrupt_all(self) -> None:
        """Interrupt every run of this client, the queued ones too, and wait until they have ended."""
        drive(RunQueue.of(self._core).interrupt())


class AsyncThreads:
    """The threads of the client's project."""

    def __init__(self, core: Core) -> None:
        self._core = core

    async def start(self, *, title: str | None = None, **options: Unpack[ThreadOptions]) -> AsyncThread:
        """Make a new thread."""
        return AsyncThread(await _lookup.start(self._core, None, title, options))

    async def resume(self, thread_id: str, **options: Unpack[ThreadOptions]) -> AsyncThread:
        """Take up a thread with the settings that it started with. Handlers and Python tools must be given again."""
        return AsyncThread(await _lookup.resume(self._core, thread_id, options))

    async def get_or_create(
        self, key: str, *, title: str | None = None, **options: Unpack[ThreadOptions]
    ) -> AsyncThread:
        """Resume the project's thread with this key, from any process, or start it."""
        return AsyncThread(await _lookup.get_or_create(self._core, key, title, options))

    async def list(self, *, archived: bool = False) -> list[AsyncThread]:
        """All threads, the most recently used first. `archived` adds the archived ones."""
        return [AsyncThread(each) for each in await _lookup.threads(self._core, archived=archived)]

    async def interrupt_all(self) -> None:
        """Interrupt every run of this client, the queued ones too, and wait until they have ended."""
        await RunQueue.of(self._core).interrupt()
