"""Keeps a task's executions, its busy agents and the log that `events()` reads. This module does no I/O."""

from __future__ import annotations

import threading
import time
from bisect import bisect_left
from collections import deque
from operator import itemgetter
from typing import TYPE_CHECKING

from attrs import define, field

from opencorvus_api.codec import Unknown
from opencorvus_api.models import TaskEvent

from .._backends.opencorvus import task_events
from .._core.sse import GAP

if TYPE_CHECKING:
    from .._values.approvals import Denial
    from ..errors import LimitExceededError
    from ._results import TaskResult

Event = TaskEvent | Unknown

LIVE_CAPACITY = 4096  # The server keeps this many live events too.
_OPENING = ("task.execution.opened", "task.execution.reopened")
ENDING = ("task.completed", "task.failed", "task.cancelled")
_MISMATCH = "workspace changed between creation and first execution"
_START_AGAIN = (
    "It did no work, and OpenCorvus cannot reopen it: once the files have stopped changing, call tasks.start() again, "
    "with another request_id if you gave one"
)
_CONTROL = ("task.connected", "task.heartbeat", "task.messages.changed", "task.live_replay_expired")


@define(eq=False)
class Execution:
    """A task's work from its start, or from a message that reopened it, to its end.

    Attributes:
        opened_at: When it opened, by the server's clock, in milliseconds.
        first: The place in the log of its first event. `last` is that of its end.
        stopped: Why this process cancelled it.
        stored_by: The time of the first event after its end.
        begun: Whether an agent has been at work in it.
    """

    number: int
    opened_at: float
    first: int
    last: int | None = None
    end: TaskEvent | None = None
    cancelling: bool = False
    begun: bool = False
    stored_by: float | None = None
    stopped: LimitExceededError | None = None
    denied: list[Denial] = field(factory=list)
    result: TaskResult | None = None

    @property
    def status(self) -> str:
        return self.end.type.removeprefix("task.") if self.end else "active"


def cannot_be_reopened(error: str | None) -> bool:
    # Defect: a task whose files changed before its first turn fails, and so does each attempt to reopen it.
    return _MISMATCH in (error or "")


def with_advice(error: str | None) -> str | None:
    """Add what the user can do to the error of a task that cannot be reopened."""
    return f"{error}. {_START_AGAIN}" if cannot_be_reopened(error) else error


class History:
    """The events of one task. One thread adds them, and any thread may read them.

    Attributes:
        sequence: The sequence number of the latest stored event.
        busy: The sessions whose agents are at work.
        messages: The execution that took each of the operator's messages and its id, by the message's `source`.
        server_fault: The server's report of a fault from which it has not recovered.
        changed_at: When the task last did something, by `time.monotonic()`.
    """

    def __init__(self, capacity: int = LIVE_CAPACITY) -> None:
        self.executions: list[Execution] = []
        self.sequence = 0
        self.busy: set[str] = set()
        self.messages: dict[str, tuple[Execution, str]] = {}
        self.server_fault: str | None = None
        self.changed_at = time.monotonic()
        self._capacity = capacity
        self._stored: list[tuple[int, Event]] = []
        self._live: deque[tuple[int, Event]] = deque()
        self._live_ids: set[str] = set()
        self._size = 0
        self._lock = threading.Lock()

    @property
    def current(self) -> Execution:
        return self.executions[-1]

    def after(self, execution: Execution) -> Execution | None:
        return next(iter(self.executions[self.executions.index(execution) + 1 :]), None)

    def add(self, event: Event) -> None:
        if event.type in _CONTROL:
            return
        with self._lock:
            if isinstance(event, TaskEvent) and event.sequence:
                self.sequence = event.sequence
                self._note(event)
                self._stored.append((self._size, event))
            elif not self._keep_live(event):
                return
            self._size += 1
        self.changed_at = time.monotonic()

    def _note(self, event: TaskEvent) -> None:
        if self.executions and self.current.end and self.current.stored_by is None:
            self.current.stored_by = event.timestamp
        if event.type in _OPENING:
            # A few events come before the first execution opens, and count as its own.
            first = self._size if self.executions else 0
            number = task_events.execution_number(event, len(self.executions) + 1)
            self.executions.append(Execution(number, event.timestamp, first))
            self.busy, self.server_fault = set(), None
        elif not self.executions:
            return
        elif event.type in ENDING and self.current.end is None:
            if task_events.execution_number(event, self.current.number) == self.current.number:
                self.current.last, self.current.end = self._size, event
        elif event.type == "task.cancellation.requested":
            self.current.cancelling = True
        elif event.type == "task.message":
            source, message_id = task_events.source_and_message_id(event)
            self.messages[source] = self.current, message_id
        elif event.type == "task.infrastructure.failed":
            self.server_fault = task_events.server_fault(event)
        elif event.type == "agent.execution.lifecycle" and event.session_id:
            if not task_events.agent_is_busy(event):
                self.busy.discard(event.session_id)
            else:
                self.busy.add(event.session_id)
                self.server_fault, self.current.begun = None, True

    def _keep_live(self, event: Event) -> bool:
        if isinstance(event, TaskEvent):
            # A new connection repeats the live events that the server still has, those of an earlier execution too.
            if event.event_id in self._live_ids or (self.executions and event.timestamp < self.current.opened_at):
                return False
            self._live_ids.add(event.event_id)
        self._live.append((self._size, event))
        if len(self._live) > self._capacity:
            _, oldest = self._live.popleft()
            self._live_ids.discard(getattr(oldest, "event_id", ""))
        return True

    def place_after(self, sequence: int) -> int:
        """The place in the log that follows the stored event with this sequence number."""
        with self._lock:
            earlier = [place for place, event in self._stored if getattr(event, "sequence", 0) <= sequence]
        return earlier[-1] + 1 if earlier else 0

    def read(self, place: int) -> tuple[int, Event] | None:
        """The event at a place, and the next place. One gap event stands for a run of live events that are gone."""
        with self._lock:
            if place >= self._size:
                return None
            ahead = [
                entries[at]
                for entries in (self._stored, self._live)
                if (at := bisect_left(entries, place, key=itemgetter(0))) < len(entries)
            ]
        found, event = min(ahead, key=itemgetter(0))
        return (place + 1, event) if found == place else (found, Unknown(GAP, {"type": GAP}))
