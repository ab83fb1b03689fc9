"""What a run waits for before it may prompt: its thread's earlier runs, a slot, and another client's turn."""

from __future__ import annotations

import time
from functools import partial
from typing import TYPE_CHECKING

from .._core.waiting import alongside
from ..errors import TurnCancelledError
from ._queue import RunQueue, busy
from ._state import NOT_SENT, RunState

if TYPE_CHECKING:
    from ._admission import Admission
    from ._request import RunRequest
    from ._thread_state import ThreadSession
    from ._timing import Timing
    from ._tracker import TurnTracker
    from ._turn import Turn


class Line:
    """One run's waits. Each raises when the run is stopped."""

    def __init__(
        self,
        thread: ThreadSession,
        request: RunRequest,
        state: RunState,
        turn: Turn,
        tracker: TurnTracker,
        admission: Admission,
        timing: Timing,
    ) -> None:
        self._thread, self._request, self._state, self._turn = thread, request, state, turn
        self._tracker, self._admission, self._timing = tracker, admission, timing
        self._queue = RunQueue.of(thread.runtime)

    async def wait_in_queue(self) -> None:
        """Wait for the thread's earlier runs, unless the key has a turn already, and then for a slot."""
        key = self._state.key
        while ahead := self._queue.ahead_of(self._state):
            if key and (twins := [run.key for run in ahead if run.key and run.key.name == key.name]):
                key.check(twins[0].digest)
            elif key and await key.find():
                return
            elif not self._request.waits_its_turn:
                raise busy(self._thread.id)
            await self._queue_up(None)
        if self._request.prompt is not None:
            await self._wait_for_slot()

    async def wait_for_thread(self, *, until_free: bool) -> str | None:
        """Wait for the event stream and the thread, and check the approval rules as they are by then.

        Returns the prompt that has the run's key, if the thread has one. There is then no need to wait.
        """
        while not self._tracker.is_connected():
            await self._state.pause(self._timing.poll)
        check = partial(self._thread.check_policy, self._request.decider, self._state.warn)
        if not until_free:
            await check()
            return None
        if self._thread.is_untouched and not self._state.key:
            self._tracker.catch_up()
            await check()
            return None
        is_busy = await alongside(self._thread.runtime.io, self._tracker.is_busy(), check())
        key = None if self._turn.prompts else self._state.key
        # The status is read first: a turn is stored before it runs, so one that made the thread busy is found.
        while not (found := await key.find(is_busy=is_busy) if key else None) and is_busy:
            if not self._request.waits_its_turn:
                raise busy(self._thread.id)
            self._state.waits_for_another_client = True
            self._admission.leave()
            again = time.monotonic() + self._timing.poll
            while (left := again - time.monotonic()) > 0:
                await self._queue_up(left)
            await self._wait_for_slot()
            is_busy = await self._tracker.is_busy()
        if self._state.waits_for_another_client:
            self._state.waits_for_another_client = False
            await check()
        return found

    async def _wait_for_slot(self) -> None:
        while not self._admission.ask():
            await self._queue_up(None)

    async def _queue_up(self, seconds: float | None) -> None:
        """Wait behind other work. The queue is in this process, so a run cannot be left in it."""
        if self._state.detaching:
            raise TurnCancelledError(NOT_SENT)
        self._state.mark_started()
        await self._state.pause(seconds)
