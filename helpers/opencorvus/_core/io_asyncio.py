"""The async client's `IO`. It has its own module so that a sync program never imports asyncio."""

from __future__ import annotations

import asyncio
import inspect
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any, TypeVar

from .io import Job, Signal, on_own_thread

T = TypeVar("T")

_tasks: set[asyncio.Task[Any]] = set()  # The event loop holds only weak references to its tasks.
_JOBS_GRACE_SECONDS = 2.0


def _start(work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
    task = asyncio.create_task(work, name=name)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


def _wake(waiter: asyncio.Future[None]) -> None:
    if not waiter.done():
        waiter.set_result(None)


class _LoopSignal:
    def __init__(self) -> None:
        self._set = False
        self._waiters: list[asyncio.Future[None]] = []

    def set(self) -> None:
        if self._set:
            return
        self._set = True
        for waiter in self._waiters.copy():
            with suppress(RuntimeError):  # Its loop has closed.
                waiter.get_loop().call_soon_threadsafe(_wake, waiter)

    def clear(self) -> None:
        self._set = False

    def is_set(self) -> bool:
        return self._set

    async def wait(self, timeout: float | None = None) -> bool:
        waiter: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiters.append(waiter)
        try:
            if not self._set:
                async with asyncio.timeout(timeout):
                    await waiter
        except TimeoutError:
            return self._set
        finally:
            self._waiters.remove(waiter)
        return True


class _Lock:
    """A fair lock that belongs to no event loop, so that one client can serve several."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._queue: deque[_LoopSignal] = deque()  # The first in the queue holds the lock.

    async def __aenter__(self) -> None:
        turn = _LoopSignal()
        with self._guard:
            self._queue.append(turn)
            if len(self._queue) == 1:
                return
        try:
            await turn.wait()
        except BaseException:
            self._leave(turn)
            raise

    async def __aexit__(self, *exc_info: object) -> None:
        self._leave(self._queue[0])

    def _leave(self, turn: _LoopSignal) -> None:
        with self._guard:
            self._queue.remove(turn)
            if self._queue:
                self._queue[0].set()


def cancel(task: asyncio.Task[Any]) -> None:
    """Cancel a task from any thread."""
    with suppress(RuntimeError):  # Its loop has closed.
        if asyncio._get_running_loop() is task.get_loop():
            task.cancel()
        else:
            task.get_loop().call_soon_threadsafe(task.cancel)


class _TaskJob:
    def __init__(self, task: asyncio.Task[object]) -> None:
        self._task = task

    def cancel(self) -> None:
        cancel(self._task)

    async def join(self, timeout: float | None = None) -> bool:
        if self._task is not asyncio.current_task():
            await asyncio.wait([self._task], timeout=timeout)
        return self._task.done()


class AsyncIO:
    """Waits by suspending, and runs background work as tasks."""

    is_async = True

    def __init__(self) -> None:
        self._jobs: set[asyncio.Task[object]] = set()

    def signal(self) -> Signal:
        return _LoopSignal()

    def lock(self) -> AbstractAsyncContextManager[object]:
        return _Lock()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def spawn(self, work: Coroutine[Any, Any, object], name: str) -> Job:
        self._jobs.add(task := _start(work, name))
        task.add_done_callback(self._jobs.discard)
        return _TaskJob(task)

    def loop(self) -> object:
        return asyncio.get_running_loop()

    async def wait_for_jobs(self) -> None:
        if jobs := [job for job in self._jobs.copy() if job.get_loop() is self.loop()]:
            await asyncio.wait(jobs, timeout=_JOBS_GRACE_SECONDS)

    async def call(self, function: Callable[..., T | Awaitable[T]], *args: object) -> T:
        suspends: bool = inspect.iscoroutinefunction(function)
        result = function(*args) if suspends else await asyncio.wrap_future(on_own_thread(function, *args))
        value: T = await result if isinstance(result, Awaitable) else result
        return value

    async def offload(self, function: Callable[..., T], *args: object) -> T:
        return await asyncio.to_thread(function, *args)

    async def shield(self, cleanup: Coroutine[Any, Any, T]) -> T:
        task = _start(cleanup, "opencorvus-cleanup")
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            await asyncio.wait([task])
            raise
