"""The runs of a client, in a queue for each thread."""

from __future__ import annotations

import os
import threading
from typing import TYPE_CHECKING

from ..errors import TurnCancelledError, TurnInProgressError, UnsupportedError

if TYPE_CHECKING:
    from ..transport.core import Core
    from .driver import Driver


def busy(thread_id: str, remedy: str = "pass enqueue_if_busy=True to wait, or interrupt() it") -> TurnInProgressError:
    return TurnInProgressError(f"thread {thread_id} is busy with another turn: {remedy}")


class Queues:
    """Every run of one client that has not ended. Only the first of a thread's queue may prompt."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._queues: dict[str, list[Driver]] = {}
        self._lock = threading.Lock()
        self._closes_with_client = False
        self._pid = os.getpid()

    @staticmethod
    def of(core: Core) -> Queues:
        return core.shared("run queues", lambda: Queues(core))

    def join(self, thread_id: str, run: Driver, *, wait: bool) -> None:
        if os.getpid() != self._pid:  # the event reader and the tool endpoint stayed behind, so the run would hang
            raise UnsupportedError("this client had runs before the process forked: make a new client in each process")
        with self._lock:
            if thread_id in self._queues and not wait:
                raise busy(thread_id)
            self._queues.setdefault(thread_id, []).append(run)
            if not self._closes_with_client:
                self._closes_with_client = True
                self._core.on_close(self.close)

    def leave(self, thread_id: str, run: Driver) -> None:
        with self._lock:
            others = [other for other in self._queues.pop(thread_id, ()) if other is not run]
            if others:
                self._queues[thread_id] = others
                others[0].wake.set()

    def runs(self, thread_id: str | None = None) -> list[Driver]:
        """The runs of one thread in their order, or those of all."""
        with self._lock:
            if thread_id is not None:
                return list(self._queues.get(thread_id, ()))
            return [run for queue in self._queues.values() for run in queue]

    async def interrupt(self, thread_id: str | None = None, reason: str = "the run was interrupted") -> None:
        runs = self.runs(thread_id)
        for run in reversed(runs):  # the waiting ones first, so that none of them starts meanwhile
            run.stop(TurnCancelledError(reason))
        for run in runs:
            await run.ended()

    async def close(self) -> None:
        await self.interrupt(None, "the client was closed")
