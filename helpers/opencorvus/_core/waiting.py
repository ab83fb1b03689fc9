"""Ways of waiting that several parts share."""

from __future__ import annotations

import itertools
import sys
import warnings
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, Generic, TypeVar

from .io import IO, Signal

T = TypeVar("T")

LONGEST_WAIT = 3600.0  # One wait lasts at most this many seconds, because a thread cannot wait for `math.inf`.


class Waiters:
    """The callers, on any thread or loop, that wait for something to change."""

    def __init__(self, io: IO) -> None:
        self._io = io
        self._signals: set[Signal] = set()

    @contextmanager
    def join(self) -> Iterator[Signal]:
        """Yield a signal that `notify` sets until the block ends."""
        self._signals.add(signal := self._io.signal())
        try:
            yield signal
        finally:
            self._signals.discard(signal)

    def notify(self) -> None:
        for signal in self._signals.copy():
            signal.set()


class PendingWarnings:
    """Warnings from background work. They are raised in the caller's thread, where its filters apply."""

    def __init__(self) -> None:
        self._warnings: deque[Warning] = deque()

    def add(self, warning: Warning) -> None:
        self._warnings.append(warning)

    def flush(self) -> None:
        while self._warnings:
            warn_caller(self._warnings.popleft())


def warn_caller(warning: Warning) -> None:
    """Raise a warning that points at the nearest line outside the SDK."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").startswith("opencorvus."):
        frame, level = frame.f_back, level + 1
    warnings.warn(warning, stacklevel=level)


async def alongside(io: IO, main: Awaitable[T], other: Coroutine[Any, Any, object]) -> T:
    """Run `main` and `other` at the same time, and return the result of `main`. An error of either is raised."""
    errors: list[Exception] = []

    async def work() -> None:
        try:
            await other
        except Exception as error:
            errors.append(error)

    job = io.spawn(work(), "opencorvus-request")
    try:
        result = await main
        await job.join()
    finally:
        job.cancel()
    if errors:
        raise errors[0]
    return result


class SharedRequest(Generic[T]):
    """Gives each caller the reply of a request that began after its call. Callers that wait together share one."""

    def __init__(self, io: IO) -> None:
        self._lock = io.lock()
        self._tickets = itertools.count()
        self._latest: tuple[int, T] | None = None

    async def get(self, request: Callable[[], Awaitable[T]]) -> T:
        ticket = next(self._tickets)
        async with self._lock:
            if self._latest is None or self._latest[0] < ticket:
                self._latest = next(self._tickets), await request()
            return self._latest[1]
