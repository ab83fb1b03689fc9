"""Event streams. `Subscription` connects and reconnects, and `Stream` and `AsyncStream` show it to the user.

Nothing reads in the background. The subscriber's own iteration reads, so a slow subscriber uses no extra memory.
"""

from __future__ import annotations

import inspect
import os
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Generator, Iterator
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import httpx

from opencorvus_api.runtime import Call, StreamOptions, StreamState

from ..errors import NetworkError, OpenCorvusError, RequestTimeoutError
from . import checks, replies, retry
from .forks import refuse_inherited
from .http_clients import AbortHandle
from .io import Job, drive
from .logs import log
from .outgoing import Outgoing
from .sender import HTTPX_ERRORS
from .settings import finite
from .sse import GAP, EventReader, type_of

if TYPE_CHECKING:
    from .connection import Connection

T = TypeVar("T")

_MISSED_HEARTBEATS = 3
_MAX_RETRIES = 10
_MAX_RETRY_DELAY = 15.0
_MAX_EVENT_SIZE = 64 * 2**20
_STEADY_SECONDS = 10.0
_LONGEST_ERROR_BODY = 2**20


def _check(name: str, options: StreamOptions) -> None:
    checks.names(name, options, StreamOptions.__optional_keys__)
    for option, value in options.items():
        if option.startswith("on_"):
            checks.function(f"{name}: {option}", value)
        elif value is not None or option not in ("max_retries", "idle_timeout"):
            checks.number(f"{name}: {option}", value, zero=option not in ("idle_timeout", "max_event_size"))


class Subscription(Generic[T]):
    """One event stream, across all its connections. Take events from `batch`, and call `fill()` when it is empty."""

    def __init__(self, connection: Connection, call: Call[T], options: StreamOptions, *, for_helper: bool) -> None:
        _check(call.operation.id, options)
        self.connection = connection
        self.name = call.operation.id
        self.state: StreamState = "connecting"
        self.closed = False
        self.batch: Iterator[T] = iter(())
        self.listeners: dict[str, tuple[Callable[[T], object], ...]] = {}
        if on_gap := options.get("on_gap"):
            self.listeners[GAP] = (lambda _: on_gap(),)

        self._call = call
        self._outgoing = Outgoing(call, connection.settings)
        self._options = options
        self._for_helper = for_helper
        heartbeat = call.operation.heartbeat
        self._idle_timeout = finite(options.get("idle_timeout", heartbeat * _MISSED_HEARTBEATS if heartbeat else None))
        self._reader = EventReader(call, options.get("max_event_size", _MAX_EVENT_SIZE))
        self._may_have_acted = False
        self._failures = 0
        self._ready_at: float | None = None

        self._handle = AbortHandle()
        self._response: httpx.Response | None = None
        self._read: Callable[[], Awaitable[bytes]] | None = None
        self._at_end = False
        self._reading = threading.Lock()
        self._closing = connection.io.signal()
        self._pid = os.getpid()
        connection.track(self)

    async def fill(self, *, connect_only: bool = False) -> bool:
        """Connect if need be, and wait for the next batch, which may be empty. False means that the stream is over."""
        refuse_inherited(self._pid, "this stream", "open another")
        if not self._reading.acquire(blocking=False):
            if self.closed:
                return False
            raise RuntimeError(f"{self.name}: another thread or task is already reading this stream")
        try:
            if self.closed:
                return False
            position = self._reader.position
            if self._read is None:
                await self._connect(None)
            elif connect_only:
                pass
            elif position and position.finished:
                await self.close()
            elif position and position.stale:
                position.stale = False
                await self._connect(None)
            elif self._at_end:
                await self._connect(NetworkError(f"{self.name}: the server ended the stream early"))
            else:
                try:
                    chunk = await self._read()
                except HTTPX_ERRORS as error:
                    await self._connect(self._network_error(error))
                else:
                    self._at_end = not chunk
                    self.batch = self._reader.read(chunk)
        except Exception:
            await self.close()
            raise
        finally:
            self._reading.release()
            if self.closed:
                await self._release_unless_read()
        return not self.closed

    def _network_error(self, error: Exception) -> OpenCorvusError:
        if isinstance(error, httpx.ReadTimeout) and self.state == "ready":
            failure: OpenCorvusError = RequestTimeoutError(
                f"{self.name}: the stream was silent for {self._idle_timeout} s"
            )
        else:
            failure = self.connection.sender.network_error(self._outgoing, error)
        failure.__cause__ = error
        return failure

    async def _connect(self, failure: OpenCorvusError | None) -> None:
        """Open a connection: the first one, or the next after `failure`. Raises when no attempt is left."""
        operation, first = self._call.operation, self._ready_at is None
        is_read = operation.method in retry.READS
        if self._may_have_acted:  # A second POST would repeat its action.
            await self._back_off(failure or NetworkError(f"{self.name}: the stream was interrupted"), transient=False)
            return
        if self._ready_at is None:
            await self._call_back(self._options.get("on_state"), "connecting")
            if self._for_helper:
                await self.connection.settle()
        else:
            lasted = time.monotonic() - self._ready_at > _STEADY_SECONDS
            if self._reader.progressed or (lasted and not isinstance(failure, RequestTimeoutError)):
                self._failures, self._reader.progressed = 0, False
            self._outgoing = Outgoing(self._reader.restart(), self.connection.settings)
        await self._release()
        if failure:
            await self._back_off(failure, transient=isinstance(failure, NetworkError))

        while not self.closed:
            self._may_have_acted, asked = not is_read, None
            try:
                refusal = await self._open()
            except HTTPX_ERRORS as error:
                failure = self._network_error(error)
                transient = isinstance(error, retry.TRANSIENT_FAILURES if is_read else retry.UNSENT)
            except OpenCorvusError as error:
                failure, transient = error, False
            else:
                if refusal is None:
                    self._ready_at = time.monotonic()
                    if first:
                        self._failures = 0
                    else:  # The gap is reported only now, so a subscriber who then reads the state misses nothing.
                        self.batch = self._reader.missed()
                    return await self._set_state("ready")
                failure = self.connection.failure(self._call, refusal)
                failure = failure or replies.wrong_type(operation, refusal, "an event stream")
                asked = retry.retry_after(refusal.headers)
                transient = is_read and retry.is_transient_status(refusal.status_code)
            await self._release()
            await self._back_off(failure, transient=transient, asked=asked)

    async def _back_off(self, failure: OpenCorvusError, *, transient: bool, asked: float | None = None) -> None:
        """Report a failure, and wait for the next attempt. Raises it if there is to be none."""
        if self.closed:
            return
        options, first = self._options, self._ready_at is None
        await self._call_back(options.get("on_error"), failure)
        limit = options.get("max_retries", self.connection.settings.max_retries if first else _MAX_RETRIES)
        if not transient or (limit is not None and self._failures >= limit):
            raise failure
        self._failures += 1
        shortest = options.get("retry_delay", min(self._reader.server_delay or retry.FIRST_DELAY, _MAX_RETRY_DELAY))
        longest = options.get("max_retry_delay", max(shortest, _MAX_RETRY_DELAY))
        wait = retry.delay(self._failures, asked, shortest, longest)
        wait = min(wait, options.get("max_retry_delay", wait))
        log.info("%s; attempt %d follows in %.2f s", failure, self._failures, wait)
        await self._set_state("connecting" if first else "reconnecting")
        await self._closing.wait(wait)

    async def _open(self) -> httpx.Response | None:
        """Make one attempt. Return the response, with its body, if it is anything but an event stream."""
        connection = self.connection
        timeout = dict(connection.settings.timeout)
        if self._call.operation.method not in retry.READS:  # The headers of a POST may wait for a model.
            timeout["read"] = self._idle_timeout
        elif self._idle_timeout:
            timeout["read"] = min(self._idle_timeout, timeout["read"] or self._idle_timeout)
        await connection.check_server_has(self._call.operation)
        async with connection.wrapped(self._outgoing, for_helper=self._for_helper):
            response = await connection.sender.open(self._outgoing, connection.settings, timeout, self._handle)
            self._response = response
        if response.is_success and replies.media_type(response) == "text/event-stream":
            timeout["read"] = self._idle_timeout  # httpcore reads this value again when the body starts.
            self._read, self._at_end = connection.sender.http.chunks(response, self._handle), False
            return None
        refusal = await connection.sender.http.read_up_to(response, self._handle, _LONGEST_ERROR_BODY)
        if self._ready_at is None:  # The server has a route that has once answered.
            await connection.check_route_was_found(self._call.operation, refusal)
        return refusal

    async def _release(self) -> None:
        response, self._response, self._read = self._response, None, None
        if response is not None:
            await self.connection.sender.http.release(response)

    async def _release_unless_read(self) -> None:
        """Release the connection if nobody is reading it. Otherwise its reader releases it."""
        if self._reading.acquire(blocking=False):
            try:
                await self._release()
            finally:
                self._reading.release()

    async def close(self) -> None:
        """End the stream. Any thread or task may call this, and a waiting reader then returns."""
        if self.closed or self._pid != os.getpid():  # In a forked child, the connection is the parent's.
            return
        self.closed = True
        self._closing.set()
        self._handle.abort()
        await self._release_unless_read()
        await self._set_state("closed")

    async def _set_state(self, state: StreamState) -> None:
        if state != self.state and self.closed == (state == "closed"):
            self.state = state
            log.debug("%s: %s", self.name, state)
            await self._call_back(self._options.get("on_state"), state)

    def listeners_for(self, event: T) -> tuple[Callable[[T], object], ...]:
        return self.listeners.get(type_of(event), ()) + self.listeners.get("*", ())

    async def notify(self, listeners: tuple[Callable[[T], object], ...], event: T) -> None:
        for listener in listeners:
            await self._call_back(listener, event)

    async def _call_back(self, callback: Callable[[Any], object] | None, value: object) -> None:
        """Call back in the subscriber's own thread or task, so that calls keep their order."""
        if callback is not None and inspect.isawaitable(outcome := callback(value)):
            # A helper's coroutine waits through the client's IO. A user's needs an event loop.
            await (
                outcome if self.connection.io.is_async or self._for_helper else self.connection.io.call(lambda: outcome)
            )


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
            raise TypeError("stream.on() takes an event's type, as a string, and then a function")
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
            if not self._in_block:  # Inside `with`, a later loop continues where this one stopped.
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
                    # A separate task reads, so `wait_for(anext(stream), ...)` can time out and lose nothing.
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
