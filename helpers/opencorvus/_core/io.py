"""Lets the sync and the async client share one copy of the logic.

Logic is written as `async def` and does its waiting through an `IO`. The async client awaits it. The sync
client's `IO` blocks where the other would suspend, so `drive` finishes such a coroutine in a single step, on
the caller's thread and with no event loop. That is also why the sync client works inside a running loop.
"""

from __future__ import annotations

import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import AbstractAsyncContextManager
from contextvars import copy_context
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")


class Signal(Protocol):
    """A flag to wait for. Any thread may set it."""

    def set(self) -> None: ...
    def clear(self) -> None: ...
    def is_set(self) -> bool: ...

    async def wait(self, timeout: float | None = None) -> bool:
        """Wait until the flag is set. False means that the time ran out."""


class Job(Protocol):
    """Background work: a daemon thread or a task."""

    def cancel(self) -> None:
        """Cancel a task. A thread cannot be cancelled, so its logic must also watch a `Signal`."""

    async def join(self, timeout: float | None = None) -> bool:
        """Wait until the work has ended. False means that the time ran out."""


class IO(Protocol):
    """The ways in which logic may wait."""

    is_async: bool

    def signal(self) -> Signal: ...
    def lock(self) -> AbstractAsyncContextManager[object]: ...
    async def sleep(self, seconds: float) -> None: ...

    def spawn(self, work: Coroutine[Any, Any, object], name: str) -> Job:
        """Run `work` in the background, with the caller's context variables. It handles its own errors."""

    async def call(self, function: Callable[..., T | Awaitable[T]], *args: object) -> T:
        """Call user code, sync or async, without holding up an event loop."""

    async def offload(self, function: Callable[..., T], *args: object) -> T:
        """Do blocking disk or process work without holding up an event loop."""

    async def shield(self, cleanup: Coroutine[Any, Any, T]) -> T:
        """Finish `cleanup` even if the caller is cancelled meanwhile."""

    def loop(self) -> object:
        """Return what background work depends on: the running event loop, or for threads the `IO` itself."""

    async def wait_for_jobs(self) -> None:
        """Give tasks that have been told to stop a moment to end, so that none outlives its loop."""


def drive(logic: Coroutine[Any, Any, T]) -> T:
    """Run logic that waits through `SyncIO`."""
    try:
        logic.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    logic.close()
    raise RuntimeError("logic of the sync client awaited something other than its IO")


def drive_iter(items: AsyncIterator[T]) -> Iterator[T]:
    """Iterate over an async iterator that waits through `SyncIO`, and close it when the loop is left."""
    try:
        while True:
            try:
                yield drive(_step(items))
            except StopAsyncIteration:
                return
    finally:
        if close := getattr(items, "aclose", None):
            drive(close())


async def _step(items: AsyncIterator[T]) -> T:
    return await anext(items)


def on_own_thread(function: Callable[..., T], *args: object) -> Future[T]:
    """Start user code on a daemon thread. In a pool, a stuck call would block other calls and the exit."""
    from concurrent.futures import Future

    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(function(*args))
        except StopIteration as error:  # An asyncio future cannot hold this error, so its waiter would hang.
            future.set_exception(RuntimeError(f"{function!r} raised {error!r}"))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=copy_context().run, args=(run,), name="opencorvus-call", daemon=True).start()
    return future


class _ThreadSignal:
    def __init__(self) -> None:
        self._event = threading.Event()
        self.set = self._event.set
        self.clear = self._event.clear
        self.is_set = self._event.is_set

    async def wait(self, timeout: float | None = None) -> bool:
        return self._event.wait(timeout)


class _ThreadLock:
    def __init__(self) -> None:
        self._lock = threading.Lock()

    async def __aenter__(self) -> None:
        self._lock.acquire()

    async def __aexit__(self, *exc_info: object) -> None:
        self._lock.release()


class _ThreadJob:
    def __init__(self, work: Coroutine[Any, Any, object], name: str) -> None:
        self._thread = threading.Thread(target=copy_context().run, args=(drive, work), name=name, daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        pass

    async def join(self, timeout: float | None = None) -> bool:
        if self._thread is not threading.current_thread():
            self._thread.join(timeout)
        return not self._thread.is_alive()


class SyncIO:
    """Waits by blocking, and runs background work on threads."""

    is_async = False

    def signal(self) -> Signal:
        return _ThreadSignal()

    def lock(self) -> AbstractAsyncContextManager[object]:
        return _ThreadLock()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def spawn(self, work: Coroutine[Any, Any, object], name: str) -> Job:
        return _ThreadJob(work, name)

    async def call(self, function: Callable[..., T | Awaitable[T]], *args: object) -> T:
        result = function(*args)
        if not isinstance(result, Awaitable):
            return result
        import asyncio

        async def finish(pending: Awaitable[T]) -> T:
            return await pending

        # It runs on a separate thread, because this one may already run a loop, as in a notebook.
        return on_own_thread(lambda: asyncio.run(finish(result))).result()

    async def offload(self, function: Callable[..., T], *args: object) -> T:
        return function(*args)

    async def shield(self, cleanup: Coroutine[Any, Any, T]) -> T:
        return await cleanup

    def loop(self) -> object:
        return self

    async def wait_for_jobs(self) -> None:
        pass  # Nothing needs to wait for a daemon thread.
