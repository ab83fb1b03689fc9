"""The life of one event stream, across its connections.

Nothing reads in the background: the subscriber's own iteration does, so memory stays flat however slow it is.
"""

from __future__ import annotations

import inspect
import os
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import httpx

from opencorvus_api.runtime import Call, StreamOptions, StreamState

from ..errors import NetworkError, OpenCorvusError, RequestTimeoutError
from . import checks, replies, retry
from .forks import refuse_inherited
from .logs import log
from .outgoing import Outgoing
from .sender import HTTPX_ERRORS
from .settings import finite
from .sse import GAP, EventReader, type_of
from .wire import Line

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
    """Take events from `batch`, and `fill()` it when it runs out."""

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

        self._line = Line()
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
                    await self._connect(self._broken(error))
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

    def _broken(self, error: Exception) -> OpenCorvusError:
        if isinstance(error, httpx.ReadTimeout) and self.state == "ready":
            failure: OpenCorvusError = RequestTimeoutError(f"{self.name}: silent for {self._idle_timeout} s")
        else:
            failure = self.connection.sender.network_error(self._outgoing, error)
        failure.__cause__ = error
        return failure

    async def _connect(self, failure: OpenCorvusError | None) -> None:
        """Open a connection: the first one, or the next after `failure`. Raises when no attempt is left."""
        operation, first = self._call.operation, self._ready_at is None
        is_read = operation.method in retry.READS
        if self._may_have_acted:  # a second POST would repeat its action
            await self._back_off(failure or NetworkError(f"{self.name}: the stream was interrupted"), transient=False)
            return
        if self._ready_at is None:
            await self._tell(self._options.get("on_state"), "connecting")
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
                failure = self._broken(error)
                transient = isinstance(error, retry.TRANSIENT_FAILURES if is_read else retry.UNSENT)
            except OpenCorvusError as error:
                failure, transient = error, False
            else:
                if refusal is None:
                    self._ready_at = time.monotonic()
                    if first:
                        self._failures = 0
                    else:  # only now, so that a subscriber who catches up by reading state misses nothing more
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
        await self._tell(options.get("on_error"), failure)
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
        """One attempt. Returns the response, with its body, if it is anything but an event stream."""
        connection = self.connection
        timeout = dict(connection.settings.timeout)
        if self._call.operation.method not in retry.READS:  # its headers may wait for a model
            timeout["read"] = self._idle_timeout
        elif self._idle_timeout:
            timeout["read"] = min(self._idle_timeout, timeout["read"] or self._idle_timeout)
        self._response = response = await connection.sender.open(
            self._outgoing, connection.settings, timeout, self._line
        )
        if response.is_success and replies.media_type(response) == "text/event-stream":
            timeout["read"] = self._idle_timeout  # httpcore looks again when the body starts
            self._read, self._at_end = connection.sender.wire.chunks(response, self._line), False
            return None
        return await connection.sender.wire.read_up_to(response, self._line, _LONGEST_ERROR_BODY)

    async def _release(self) -> None:
        response, self._response, self._read = self._response, None, None
        if response is not None:
            await self.connection.sender.wire.release(response)

    async def _release_unless_read(self) -> None:
        """Release the connection if nobody is reading it. Otherwise its reader releases it."""
        if self._reading.acquire(blocking=False):
            try:
                await self._release()
            finally:
                self._reading.release()

    async def close(self) -> None:
        """End the stream. Any thread or task may, and a reader that waits returns."""
        if self.closed or self._pid != os.getpid():  # in a forked child, the connection is the parent's
            return
        self.closed = True
        self._closing.set()
        self._line.cut()
        await self._release_unless_read()
        await self._set_state("closed")

    async def _set_state(self, state: StreamState) -> None:
        if state != self.state and self.closed == (state == "closed"):
            self.state = state
            log.debug("%s: %s", self.name, state)
            await self._tell(self._options.get("on_state"), state)

    def listeners_for(self, event: T) -> tuple[Callable[[T], object], ...]:
        return self.listeners.get(type_of(event), ()) + self.listeners.get("*", ())

    async def notify(self, listeners: tuple[Callable[[T], object], ...], event: T) -> None:
        for listener in listeners:
            await self._tell(listener, event)

    async def _tell(self, callback: Callable[[Any], object] | None, value: object) -> None:
        """Call back in the subscriber's own thread or task, so that calls keep their order."""
        if callback is not None and inspect.isawaitable(outcome := callback(value)):
            # A helper's coroutine waits through the client's IO. A user's needs an event loop.
            await (
                outcome if self.connection.io.is_async or self._for_helper else self.connection.io.call(lambda: outcome)
            )
