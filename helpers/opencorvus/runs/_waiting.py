"""What a run waits for before it prompts: earlier runs, a place among the working runs, and other clients' turns."""

from __future__ import annotations

import sys
import time
from functools import partial
from typing import TYPE_CHECKING

from .._core.slots import Slots
from .._core.waiting import alongside
from ..errors import TurnCancelledError
from ._queue import RunQueue, busy
from ._state import NOT_SENT

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._core.io import Signal
    from ._request import RunRequest
    from ._state import RunState
    from ._thread_state import ThreadState
    from ._tracker import TurnTracker

MOST_RUNS = 1000
# A server works on one thread. Hundreds of prompts at once would keep it from answering anything for minutes.
MOST_STARTS = 32
_SPARE_DESCRIPTORS = 64


class RunWait:
    """The waits of one run. Each of them ends with an error if the run is stopped.

    Attributes:
        slot: The run's place under `max_concurrent_runs`.
        found_at_rest: Whether the key's turn had already stopped when this run found it.
    """

    def __init__(
        self, thread: ThreadState, request: RunRequest, state: RunState, tracker: TurnTracker, poll: float
    ) -> None:
        self._thread, self._request, self._state, self._tracker = thread, request, state, tracker
        self._poll = poll
        self._queue = RunQueue.of(thread.runtime)
        self.slot = RunSlot(thread.backend, state.wake)
        self.found_at_rest = False

    async def for_earlier_runs(self) -> None:
        """Wait for this client's earlier runs on the thread, unless the key has a turn already, and then for a slot."""
        key = self._state.key
        while ahead := self._queue.ahead_of(self._state):
            if key and (twins := [run.key for run in ahead if run.key and run.key.record.name == key.record.name]):
                key.check(twins[0].record.digest)
            elif key and await key.find():
                return
            elif not self._request.waits_its_turn:
                raise busy(self._thread.id)
            await self._pause(None)
        while self._request.prompt is not None and not self.slot.acquire():
            await self._pause(None)

    async def for_thread(self, *, until_free: bool) -> str | None:
        """Wait for the event stream and for other clients' turns, and check the approval rules as they are by then.

        Returns the prompt that has the run's key, if the thread has one. There is then no need to wait.
        """
        state, tracker = self._state, self._tracker
        while not tracker.is_connected():
            await state.pause(self._poll)
        check_rules = partial(self._thread.check_rules, self._request.permissions, state.warn)
        if not until_free:
            await check_rules()
            return None
        is_busy = await alongside(self._thread.runtime.io, tracker.is_busy(), check_rules())
        key = None if state.turn.prompts else self._state.key
        # The status is read first: a turn is stored before it runs, so one that made the thread busy is found.
        while not (found := await key.find() if key else None) and is_busy:
            if not self._request.waits_its_turn:
                raise busy(self._thread.id)
            state.waits_for_another_client = True
            self.slot.release()
            again = time.monotonic() + self._poll
            while (left := again - time.monotonic()) > 0:
                await self._pause(left)
            while not self.slot.acquire():
                await self._pause(None)
            is_busy = await tracker.is_busy()
        if state.waits_for_another_client:
            state.waits_for_another_client = False
            await check_rules()
        if found:
            state.key_is_past, self.found_at_rest = found.is_past, not is_busy
        return found.id if found else None

    async def _pause(self, seconds: float | None) -> None:
        """Wait behind other work. The queue is in this process, so a detached run cannot be left in it."""
        if self._state.detaching:
            raise TurnCancelledError(NOT_SENT)
        self._state.mark_started()
        await self._state.pause(seconds)


def _default_limit(backend: Backend) -> int:
    if not backend.features.prompt_blocks or sys.platform == "win32":
        return MOST_RUNS
    import resource

    descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)[0]  # Each run holds a socket.
    return MOST_RUNS if descriptors < 0 else max(1, min(MOST_RUNS, descriptors - _SPARE_DESCRIPTORS))


class RunSlot:
    """One run's place under `max_concurrent_runs`. `wake` is set when its wait may be over."""

    def __init__(self, backend: Backend, wake: Signal) -> None:
        runtime, limit = backend.runtime, backend.runtime.options.max_concurrent_runs
        self._working = runtime.per_client("working runs", lambda: Slots(limit or _default_limit(backend)))
        self._starting = runtime.per_client("starting runs", lambda: Slots(MOST_STARTS))
        self._wake = wake
        self._is_held = False

    def acquire(self) -> bool:
        """Whether the run may start. If it may not, it keeps its place among the waiting runs."""
        self._is_held = self._working.ask(self._wake) and self._starting.ask(self._wake)
        return self._is_held

    def note_turn(self, *, waits_for_user: bool) -> None:
        """The turn is under way. It holds no slot while it waits for the user's code, which may need one itself."""
        if self._is_held:
            self._starting.release(self._wake)
            (self._working.release if waits_for_user else self._working.seize)(self._wake)

    def release(self) -> None:
        self._is_held = False
        self._starting.release(self._wake)
        self._working.release(self._wake)
