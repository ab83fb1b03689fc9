"""Event streams as the two clients show them."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Generator, Iterator
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from opencorvus_api.runtime import StreamState

from .io import Job, drive

if TYPE_CHECKING:
    from .connection import Connection
    from .subscription import Subscription

T = TypeVar("T")


class _BaseStream(Generic[T]):
    def __init__(self, subscription: Subscription[T]) -> None:
        self._subscription = subscription
        self._in_block = False

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._subscription.name} {self.state}>"

    @property
    def state(self) -> StreamState:
        """`connecting`, `ready`, `reconnecting` or `closed`."""
        return self._subscription.state

    def on(self, type: str, callback: Callable[[T], object]) -> None:
        """Call `callback` with each event of this type, or of any for `"*"`, as the stream is iterated."""
        if not isinstance(type, str) or not callable(callback):
            raise TypeError("on takes an event's type, as a string, and then a function")
        listeners = self._subscription.listeners
        listeners[type] = (*listeners.get(type, ()), callback)

    def off(self, type: str, callback: Callable[[T], object] | None = None) -> None:
        """Remove a callback, or every callback of this type."""
        listeners = self._subscription.listeners
        listeners[type] = tuple(kept for kept in listeners.get(type, ()) if callback not in (None, kept))


class Stream(_BaseStream[T]):
    """Typed events from the server. `with` returns once it is connected, and closes it at the end."""

    def __enter__(self) -> Self:
        try:
            drive(self._subscription.fill(connect_only=True))
        except BaseException:
            self.close()
            raise
        self._in_block = True
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        """End the stream, from any thread. A loop over it ends."""
        drive(self._subscription.close())

    def _events(self) -> Iterator[T]:
        subscription = self._subscription
        try:
            while True:
                for event in subscription.batch:
                    if subscription.closed:
                        return
                    if subscription.listeners and (listeners := subscription.listeners_for(event)):
                        drive(subscription.notify(listeners, event))
                    yield event
                if not drive(subscription.fill()):
                    return
        except Exception:
            self.close()
            raise

    def __iter__(self) -> Iterator[T]:
        try:
            yield from self._events()
        finally:
            if not self._in_block:  # inside `with`, a later loop goes on where this one stopped
                self.close()

    def __next__(self) -> T:
        return next(self._events())


class AsyncStream(_BaseStream[T]):
    """Typed events from the server. `async with` and `await` return once it is connected."""

    _filling: Job | None = None
    _error: Exception | None = None

    async def _connected(self) -> Self:
        try:
            await self._subscription.fill(connect_only=True)
        except BaseException:
            await self.close()
            raise
        return self

    def __await__(self) -> Generator[Any, None, Self]:
        return self._connected().__await__()

    async def __aenter__(self) -> Self:
        self._in_block = True
        return await self._connected()

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    async def close(self) -> None:
        """End the stream, from any task. A loop over it ends."""
        await self._subscription.close()

    async def __aiter__(self) -> AsyncIterator[T]:
        subscription = self._subscription
        try:
            await self._join()
            while True:
                for event in subscription.batch:
                    if subscription.closed:
                        return
                    if subscription.listeners and (listeners := subscription.listeners_for(event)):
                        await subscription.notify(listeners, event)
                    yield event
                if not await subscription.fill():
                    return
        except Exception:
            await self.close()
            raise
        finally:
            if not self._in_block:
                await self.close()

    async def __anext__(self) -> T:
        subscription, io = self._subscription, self._subscription.connection.io
        try:
            while True:
                await self._join()
                if subscription.closed:
                    raise StopAsyncIteration
                for event in subscription.batch:
                    await subscription.notify(subscription.listeners_for(event), event)
                    return event
                if io.is_async:
                    # In a task of its own, so that `wait_for(anext(stream), ...)` can time out and lose nothing.
                    self._filling = io.spawn(self._fill(), "opencorvus-stream")
                else:
                    await subscription.fill()
        except Exception:
            await self.close()
            raise

    async def _fill(self) -> None:
        try:
            await self._subscription.fill()
        except Exception as error:
            self._error = error

    async def _join(self) -> None:
        if self._filling:
            await self._filling.join()
            error, self._filling, self._error = self._error, None, None
            if error:
                raise error


class _BaseStreams:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def __len__(self) -> int:
        return len(self._connection.open_streams())

    def __repr__(self) -> str:
        return f"<{len(self)} open streams>"


class Streams(_BaseStreams):
    """A client's open event streams, its helpers' included. `len()` counts them."""

    def close(self) -> None:
        """Close them all. The client stays usable."""
        drive(self._connection.close_streams())


class AsyncStreams(_BaseStreams):
    """A client's open event streams, its helpers' included. `len()` counts them."""

    async def close(self) -> None:
        """Close them all. The client stays usable."""
        await self._connection.close_streams()
