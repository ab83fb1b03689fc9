"""A limit on how many may do something at once, for threads and tasks alike."""

from __future__ import annotations

import threading
from collections import OrderedDict

from .io import Signal


class Slots:
    """Gives slots in the order of asking. It never waits. Each holder is the signal that wakes its caller."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._holders: set[Signal] = set()
        self._queue: OrderedDict[Signal, None] = OrderedDict()
        self._lock = threading.Lock()

    def ask(self, holder: Signal) -> bool:
        """Return whether `holder` has a slot. If not, it joins the queue, and is set when it gets one."""
        with self._lock:
            if holder not in self._holders:
                if len(self._holders) < self._size:
                    self._holders.add(holder)
                else:
                    self._queue.setdefault(holder)
            return holder in self._holders

    def seize(self, holder: Signal) -> None:
        """Take a slot even if none is free, for work that cannot be held back."""
        with self._lock:
            self._holders.add(holder)

    def release(self, holder: Signal) -> None:
        """Give up a slot, or a place in the queue."""
        with self._lock:
            self._holders.discard(holder)
            self._queue.pop(holder, None)
            while self._queue and len(self._holders) < self._size:
                self._holders.add(first := self._queue.popitem(last=False)[0])
                first.set()
