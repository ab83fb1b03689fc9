"""The caller's side of a run: its events, its warnings and its outcome."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import AsyncIterator, Callable
from numbers import Real
from typing import TYPE_CHECKING, Any

from attrs import evolve

from .._core import checks
from .._core.forks import refuse_inherited
from .._core.waiting import LONGEST_WAIT, PendingWarnings, Waiters
from .._permissions.queue import ApprovalQueue
from .._permissions.turn_requests import TurnRequests
from .._values.approvals import ApprovalWarning
from .._values.events import RunEvent
from .._values.results import RunResult
from ..errors import (
    RunEndedError,
    TurnCancelledError,
    TurnDetachedError,
    TurnError,
    TurnFailedError,
    TurnTimeoutError,
    UnsupportedError,
    WaitTimeoutError,
)
from ._event_log import EventLog, Place
from ._steering import Steering

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.values import StoredThread
    from .._core.sources import Timing
    from ._request import RunRequest

NOT_SENT = "the run was detached before its prompt was sent, so it has no turn"

OBSERVERS: list[Callable[[str, RunRequest, RunState], None]] = []
"""Each is told of every new run in this process, with its project's folder. The replay of a transcript uses this."""


class RunState:
    """What a run's background work and its callers share.

    Any wait here ends `stop_grace` seconds after a stop at the latest, even if the work is stuck in a request.

    Attributes:
        turn: All that is known of the run's turn.
        requests: The turn's approvals and questions, as the server has them.
        approvals: The queue that takes those requests to the user's handlers.
        key: The lookup of the run's idempotency key, if it has one.
        key_is_past: Whether the key's turn has been followed by another.
        has_turn: Whether the run has sent its prompt, or has taken a turn over.
        is_in_check_function: Whether the agent has stopped, and the run waits for its `until=` function.
        detaching: Whether the run is to leave its turn, as soon as the server has the prompt.
        wake: Tells the run's work that there is news.
        waits_for_another_client: Whether the run is queued behind a turn that this client did not send.
    """

    def __init__(self, backend: Backend, thread: StoredThread, request: RunRequest, timing: Timing) -> None:
        self._io = io = backend.runtime.io
        self.thread_id = thread.id
        self.turn = backend.new_turn(thread.id)
        self.requests = TurnRequests(backend, self.turn, thread.directory, timing)
        self.approvals = ApprovalQueue(backend, request.permissions, warn=self.warn, on_error=self._stop_unanswered)
        self.steering = Steering(backend, self.turn)
        self.key = backend.key_lookup(thread, request.key, request.parts) if request.key else None
        self.deadline = None if request.timeout is None else time.monotonic() + float(request.timeout)
        self.wake = io.signal()
        self.outcome: RunResult[Any] | Exception | None = None
        self.key_is_past = self.has_turn = self.detaching = self.waits_for_another_client = False
        self.is_in_check_function = False
        self._request = request
        self._stop_grace = timing.stop_grace
        self._stop_callbacks: list[Callable[[], object]] = [self.approvals.close]
        self._events = EventLog()
        self._taken = Place()  # how far the run itself has been iterated, which gives each event once
        self._warnings = PendingWarnings()
        self._waiters = Waiters(io)
        self._started = False
        self._stop: tuple[float, TurnError] | None = None
        self._lock = threading.Lock()
        self._pid = os.getpid()
        self._began = time.monotonic()
        for observer in tuple(OBSERVERS):
            observer(thread.directory, request, self)

    def result_so_far(self, output: Any = None) -> RunResult[Any]:
        result = self.turn.result(self.requests.denials(self.approvals.denied), output)
        return evolve(result, duration=time.monotonic() - self._began)

    def on_stop(self, callback: Callable[[], object]) -> None:
        """Have `callback` called when the run is stopped or detached, on the thread that does so."""
        self._stop_callbacks.append(callback)

    def _grant_nothing_more(self) -> None:
        for callback in self._stop_callbacks:
            callback()

    def _stop_unanswered(self, error: Exception) -> None:
        self.stop(TurnFailedError(f"the server is left without an answer: {error}"))

    def emit(self, event: RunEvent) -> None:
        if self.outcome is None:
            self._events.put(event)
            self._waiters.notify()

    def warn(self, text: str, category: type[Warning] = ApprovalWarning) -> None:
        """Have a warning raised in the caller's own thread, where its filters apply and an error can be caught."""
        self._warnings.add(category(text))

    def notify(self) -> None:
        """Have every caller that waits look at the run again."""
        self._waiters.notify()

    def mark_started(self) -> None:
        """The prompt is on its way, or the run waits in a queue."""
        self._started = True
        self._waiters.notify()

    def stop(self, reason: TurnError) -> None:
        """Have the turn aborted. The first reason stands. Any thread may call this."""
        self._grant_nothing_more()
        with self._lock:
            self._stop = self._stop or (time.monotonic(), reason)
        self.wake.set()
        self._waiters.notify()

    async def steer(self, text: str) -> None:
        refuse_inherited(self._pid, "this run", "follow it with thread.attach()")
        checks.instance("the message", text, str, "a string")
        if not text.strip():
            raise ValueError("the message is empty")
        if self.outcome is not None or self.stop_reason() or self.detaching or not self.steering.add(text):
            raise RunEndedError("the run has ended or is being stopped: send the message with thread.run()")
        self.wake.set()
        if self.key and self.has_turn:
            # Other callers of the key wait for the answer to this message only if the server has told them of it.
            await self._until(lambda: not self.steering.is_on_its_way, self._stop_grace)

    def stop_reason(self) -> TurnError | None:
        if self._stop is None and self.deadline is not None and time.monotonic() >= self.deadline:
            self.stop(TurnTimeoutError(f"the run did not end within its timeout of {self._request.timeout:g} s"))
        return self._stop[1] if self._stop else None

    async def pause(self, seconds: float | None) -> None:
        """Wait until the run is woken, or the time limit passes."""
        self.raise_if_stopped()
        waits = [wait for wait in (seconds, self.deadline and self.deadline - time.monotonic()) if wait is not None]
        await self.wake.wait(min([*waits, LONGEST_WAIT]))
        self.wake.clear()
        self.raise_if_stopped()

    def raise_if_stopped(self) -> None:
        if reason := self.stop_reason():
            raise reason

    def finish(self, outcome: RunResult[Any] | Exception) -> None:
        with self._lock:
            if self.outcome is None:
                if isinstance(outcome, TurnError):
                    outcome.result = self.result_so_far()
                elif isinstance(outcome, RunResult):
                    outcome = evolve(outcome, duration=time.monotonic() - self._began)
                self.outcome = outcome
        self._waiters.notify()

    async def began(self) -> None:
        """Wait until the run is under way, and raise what kept it from starting."""
        await self._attend(lambda: self._started)
        if not self._started:
            await self.result()

    async def next_event(self) -> RunEvent | None:
        """The next event that nobody has taken. After the last comes None, or the run's error."""
        while True:
            ended = self.outcome is not None
            with self._lock:
                if found := self._events.after(self._taken):
                    event, self._taken = found
                    return event
            if ended:
                await self.result()
                return None
            await self._attend(lambda: self._events.end != self._taken)

    async def events(self, after: str | None) -> AsyncIterator[RunEvent]:
        """The events after a cursor, for a reader whose leaving stops nothing."""
        place = self._events.locate(after) if after else Place()
        if place is None:
            yield self._events.reset()
            place = Place()
        while True:
            await self._until(lambda: self._events.end != place, None)  # noqa: B023
            ended = self.outcome is not None
            while found := self._events.after(place):
                event, place = found
                yield event
            if ended:
                await self.result()
                return

    async def result(self, timeout: float | None = None) -> RunResult[Any]:
        if timeout is not None:
            is_past = isinstance(timeout, Real) and timeout < 0  # The caller's own deadline may have passed.
            checks.number("timeout", 0 if is_past else timeout, zero=True)
            timeout = float(timeout)
        await self._attend(lambda: False, timeout)
        if self.outcome is None:
            raise WaitTimeoutError(f"the run has not ended after {timeout:g} s, and goes on")
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome

    async def interrupt(self, reason: str = "the run was interrupted") -> None:
        """Stop the run, and wait until it has ended. Nothing happens to one that has."""
        if self.outcome is None and self._pid == os.getpid():  # A forked child leaves its parent's run alone.
            self.stop(TurnCancelledError(reason))
            await self._io.shield(self.ended())

    def begin_detach(self) -> None:
        """Have the run leave its turn. Any thread may call this."""
        if limits := self._request.client_side_limits:
            raise UnsupportedError(
                f"a run with {' and '.join(limits)} cannot be detached: the server enforces no limit, so the "
                "turn would go on without one"
            )
        self.steering.check_detach()
        self.detaching = True
        self.wake.set()

    async def detach(self) -> None:
        """Leave the turn running, and wait until the run has ended. Raises what kept its prompt from being sent."""
        if self.outcome is not None or self._pid != os.getpid():
            return
        self.begin_detach()
        await self._until(lambda: False, self._stop_grace)
        if self.outcome is None and not self.has_turn:
            self.stop(TurnCancelledError(NOT_SENT))
            await self.ended()
        self._grant_nothing_more()
        self.finish(TurnDetachedError("the run was detached, and the server has not confirmed that it has the prompt"))
        if isinstance(self.outcome, Exception) and not self.has_turn:
            raise self.outcome

    async def ended(self) -> None:
        await self._until(lambda: False, None)

    async def _attend(self, ready: Callable[[], bool], timeout: float | None = None) -> None:
        """Wait on the caller's behalf: Ctrl-C or a cancelled task stops the run."""
        try:
            await self._until(ready, timeout)
            self._warnings.flush()
        except GeneratorExit:
            raise
        except BaseException:
            await self.interrupt()
            raise

    async def _until(self, ready: Callable[[], bool], timeout: float | None) -> None:
        give_up = None if timeout is None else time.monotonic() + timeout
        if self.outcome is None:
            refuse_inherited(self._pid, "this run", "follow it with thread.attach()")
        with self._waiters.join() as signal:
            while True:
                signal.clear()
                if self.outcome is not None or ready() or (give_up is not None and time.monotonic() >= give_up):
                    return
                self.stop_reason()
                limit = self._stop[0] + self._stop_grace if self._stop else self.deadline
                if self._stop and limit and time.monotonic() >= limit:
                    reason = self._stop[1]
                    self.finish(type(reason)(f"{reason}; the server has not confirmed that the turn stopped"))
                ends = [end - time.monotonic() for end in (give_up, limit) if end is not None]
                await signal.wait(max(min([*ends, LONGEST_WAIT]), 0))
