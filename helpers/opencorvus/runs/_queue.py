"""The runs of a client: their order on each thread, and stopping or detaching them all."""

from __future__ import annotations

import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from .._core.waiting import warn_caller
from ..errors import TurnCancelledError, TurnInProgressError, UnsupportedError

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ._state import RunState


def busy(thread_id: str, remedy: str = "pass enqueue_if_busy=True to wait, or interrupt() it") -> TurnInProgressError:
    return TurnInProgressError(f"thread {thread_id} is busy with another turn: {remedy}")


class RunQueue:
    """Every run of one client that has not ended. Only the first of a thread's queue may prompt."""

    def __init__(self, runtime: Runtime) -> None:
        self._queues: dict[str, list[RunState]] = {}
        self._lock = threading.Lock()
        runtime.on_close(self.close, first=True)  # Otherwise a turn would go on without its tools.

    @staticmethod
    def of(runtime: Runtime) -> RunQueue:
        return runtime.per_client("run queues", lambda: RunQueue(runtime))

    def join(self, run: RunState, *, wait: bool) -> None:
        thread_id = run.thread_id
        with self._lock:
            if thread_id in self._queues and not wait:
                raise busy(thread_id)
            self._queues.setdefault(thread_id, []).append(run)

    def leave(self, run: RunState) -> None:
        thread_id = run.thread_id
        with self._lock:
            others = [other for other in self._queues.pop(thread_id, ()) if other is not run]
            if others:
                self._queues[thread_id] = others
                for other in others:
                    if other is others[0] or other.key:
                        other.wake.set()

    def ahead_of(self, run: RunState) -> list[RunState]:
        runs = self.runs(run.thread_id)
        return runs[: runs.index(run)]

    def runs(self, thread_id: str | None = None) -> list[RunState]:
        """The runs of one thread in their order, or those of all."""
        with self._lock:
            if thread_id is not None:
                return list(self._queues.get(thread_id, ()))
            return [run for queue in self._queues.values() for run in queue]

    async def interrupt(self, thread_id: str | None = None, reason: str = "the run was interrupted") -> None:
        runs = self.runs(thread_id)
        for run in reversed(runs):  # The waiting ones come first, so that none of them starts meanwhile.
            run.stop(TurnCancelledError(reason))
        for run in runs:
            await run.ended()

    async def detach(self) -> list[str]:
        """Leave every turn running. Returns why some runs had to be stopped, since their callers may be gone."""
        runs, problems = self.runs(), []
        for run in reversed(runs):  # The waiting ones come first, so that none of them starts meanwhile.
            try:
                run.begin_detach()
            except UnsupportedError as error:
                problems.append(f"The run on thread {run.thread_id} was interrupted, because {error}")
                run.stop(TurnCancelledError(f"the client was closed, and {error}"))
        for run in runs:
            if run.detaching:
                with suppress(Exception):  # The error stays in the outcome of the run.
                    await run.detach()
                if not run.has_turn and isinstance(run.outcome, Exception):
                    problems.append(f"A prompt for thread {run.thread_id} was not sent: {run.outcome}")
        return problems

    async def close(self) -> None:
        await self.interrupt(None, "the client was closed")


async def close_detached(runtime: Runtime) -> None:
    """Close a client, and leave its turns running."""
    if runtime.process:
        raise UnsupportedError(
            "an embedded server stops with its client, so its turns cannot go on: use OpenCorvus.local(), or a server "
            "of your own"
        )
    try:
        problems = [] if runtime.is_copy else await RunQueue.of(runtime).detach()
    finally:
        await runtime.close()
    for problem in problems:
        warn_caller(UserWarning(problem))
