"""The caller's side of a run: its events, its warnings and its outcome."""

from __future__ import annotations

import sys
import threading
import time
import warnings
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import TYPE_CHECKING, Any

from ..errors import TurnCancelledError, TurnError, WaitTimeoutError
from .events import RunEvent
from .feed import Feed
from .requests import ApprovalWarning
from .result import RunResult

if TYPE_CHECKING:
    from ..transport.concurrency import IO, Signal

STOP_GRACE = 15.0  # seconds for which a caller waits for the server to confirm a stop
LONGEST_WAIT = 3600.0  # at a time: a thread cannot wait for `math.inf` seconds


class Outlet(ABC):
    """Any wait here ends soon after a stop, even if the run's own work is stuck in a request.

    Attributes:
        wake: Tells the run's work that there is news.
    """

    def __init__(self, io: IO, deadline: float | None) -> None:
        self.deadline = deadline
        self.wake = io.signal()
        self.outcome: RunResult[Any] | Exception | None = None
        self._io = io
        self._feed = Feed()
        self._warnings: deque[Warning] = deque()
        self._waiters: set[Signal] = set()
        self._started = False
        self._stop: tuple[float, TurnError] | None = None
        self._lock = threading.Lock()

    @abstractmethod
    def so_far(self) -> RunResult[Any]:
        """The work up to now."""

    @abstractmethod
    def timed_out(self) -> TurnError:
        """The error for a deadline that has passed."""

    def emit(self, event: RunEvent) -> None:
        if self.outcome is None:
            self._feed.put(event)
            self._notify()

    def warn(self, text: str, category: type[Warning] = ApprovalWarning) -> None:
        """Have a warning raised in the caller's own thread, where its filters apply and an error can be caught."""
        self._warnings.append(category(text))

    def mark_started(self) -> None:
        """The prompt is on its way, or the run waits in a queue."""
        self._started = True
        self._notify()

    def stop(self, reason: TurnError) -> None:
        """Have the turn aborted. The first reason stands. Any thread may call this."""
        with self._lock:
            self._stop = self._stop or (time.monotonic(), reason)
        self.wake.set()
        self._notify()

    def stop_reason(self) -> TurnError | None:
        if self._stop is None and self.deadline is not None and time.monotonic() >= self.deadline:
            self.stop(self.timed_out())
        return self._stop[1] if self._stop else None

    def finish(self, outcome: RunResult[Any] | Exception) -> None:
        with self._lock:
            if self.outcome is None:
                if isinstance(outcome, TurnError):
                    outcome.result = self.so_far()
                self.outcome = outcome
        self._notify()

    async def began(self) -> None:
        """Wait until the run is under way, and raise what kept it from starting."""
        await self._attend(lambda: self._started)
        if not self._started:
            await self.result()

    async def next_event(self) -> RunEvent | None:
        """The next event. After the last comes None, or the run's error."""
        while (event := self._feed.take()) is None:
            if self.outcome is not None and not self._feed:
                await self.result()
                return None
            await self._attend(lambda: bool(self._feed))
        return event

    async def result(self, timeout: float | None = None) -> RunResult[Any]:
        await self._attend(lambda: False, timeout)
        if self.outcome is None:
            raise WaitTimeoutError(f"the run has not ended after {timeout:g} s, and goes on")
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome

    async def interrupt(self, reason: str = "the run was interrupted") -> None:
        """Stop the run, and wait until it has ended. Nothing happens to one that has."""
        if self.outcome is None:
            self.stop(TurnCancelledError(reason))
            await self._io.shield(self.ended())

    async def ended(self) -> None:
        await self._until(lambda: False, None)

    async def _attend(self, ready: Callable[[], bool], timeout: float | None = None) -> None:
        """Wait on the caller's behalf: Ctrl-C or a cancelled task stops the run."""
        try:
            await self._until(ready, timeout)
            while self._warnings:
                warnings.warn(self._warnings.popleft(), stacklevel=_callers_level())
        except GeneratorExit:
            raise
        except BaseException:
            await self.interrupt()
            raise

    async def _until(self, ready: Callable[[], bool], timeout: float | None) -> None:
        give_up = None if timeout is None else time.monotonic() + timeout
        signal = self._io.signal()
        self._waiters.add(signal)
        try:
            while True:
                signal.clear()
                if self.outcome is not None or ready() or (give_up is not None and time.monotonic() >= give_up):
                    return
                self.stop_reason()
                limit = self._stop[0] + STOP_GRACE if self._stop else self.deadline
                if self._stop and limit and time.monotonic() >= limit:
                    reason = self._stop[1]
                    self.finish(type(reason)(f"{reason}; the server has not confirmed that the turn stopped"))
                ends = [end - time.monotonic() for end in (give_up, limit) if end is not None]
                await signal.wait(max(min([*ends, LONGEST_WAIT]), 0))
        finally:
            self._waiters.discard(signal)

    def _notify(self) -> None:
        for signal in self._waiters.copy():
            signal.set()


def _callers_level() -> int:
    """The `stacklevel` of the nearest frame outside the SDK."""
    frame: FrameType | None = sys._getframe(1)
    level = 1
    while frame and frame.f_globals.get("__name__", "").startswith("opencorvus."):
        frame, level = frame.f_back, level + 1
    return level
