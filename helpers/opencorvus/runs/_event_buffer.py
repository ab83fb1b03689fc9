"""The bounded buffer between a run and whoever reads its events."""

from __future__ import annotations

import threading
from collections import deque

from .._values.events import EventsDropped, RunEvent, TextDelta

CAPACITY = 10_000


class EventBuffer:
    """Never blocks the writer. When it is full, its older half shrinks to a count and one piece of text."""

    def __init__(self) -> None:
        self._events: deque[RunEvent] = deque()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._events)

    def put(self, event: RunEvent) -> None:
        with self._lock:
            if len(self._events) >= CAPACITY:
                self._shrink()
            self._events.append(event)

    def take(self) -> RunEvent | None:
        with self._lock:
            return self._events.popleft() if self._events else None

    def _shrink(self) -> None:
        old = [self._events.popleft() for _ in range(CAPACITY // 2)]
        texts = [event for event in old if isinstance(event, TextDelta)]
        if texts:
            self._events.appendleft(TextDelta("".join(event.text for event in texts), texts[-1].raw))
        lost = sum(e.count if isinstance(e, EventsDropped) else 1 for e in old if not isinstance(e, TextDelta))
        if lost:
            self._events.appendleft(EventsDropped(lost))
