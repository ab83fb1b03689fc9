"""The life of one event stream, across its connections.

Nothing reads in the background: the subscriber's own iteration does, so memory stays flat however slow it is.
"""

from __future__ import annotations

import inspect
import json
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

import httpx

from opencorvus_api.codec import DecodeError, Unknown
from opencorvus_api.runtime import Call, StreamOptions, StreamState

from ..errors import NetworkError, OpenCorvusError, RequestTimeoutError
from . import replies, retry
from .framing import Framer
from .logs import log
from .outgoing import Outgoing
from .resume import position_of
from .sender import HTTPX_ERRORS
from .settings import check_names
from .wire import Line

if TYPE_CHECKING:
    from .core import Core

T = TypeVar("T")

GAP = "stream.gap"
_MISSED_HEARTBEATS = 3
_MAX_RETRIES = 10
_MAX_EVENT_SIZE = 64 * 2**20
_STEADY_SECONDS = 10.0
_LONGEST_ERROR_BODY = 2**20

_parse = json.JSONDecoder().decode


def type_of(event: Any) -> str:
    """An event's type. `global.event` keeps it inside the payload."""
    kind = event.get("type") if isinstance(event, dict) else getattr(event, "type", None)
    if kind and isinstance(kind, str):
        return kind
    payload = event.get("payload") if isinstance(event, dict) else getattr(event, "payload", None)
    return "" if payload is None else type_of(payload)


def _check(name: str, options: StreamOptions) -> None:
    check_names(name, options, StreamOptions.__optional_keys__)
    for option, value in options.items():
        if option.startswith("on_") or (value is None and option in ("max_retries", "idle_timeout")):
            continue
        may_be_zero = option not in ("idle_timeout", "max_event_size")
        if not isinstance(value, int | float) or not (value >= 0 if may_be_zero else value > 0):
            raise ValueError(f"{name}: {option} must be {'0 or more' if may_be_zero else 'above 0'}, not {value!r}")


class Subscription(Generic[T]):
    """Take events from `batch`, and `fill()` it when it runs out."""

    def __init__(self, core: Core, call: Call[T], options: StreamOptions, *, for_helper: bool) -> None:
        _check(call.operation.id, options)
        self.core = core
        self.name = call.operation.id
        self.state: StreamState = "connecting"
        self.closed = False
        self.batch: Iterator[T] = iter(())
        self.listeners: dict[str, tuple[Callable[[T], object], ...]] = {}
        if on_gap := options.get("on_gap"):
            self.listeners[GAP] = (lambda _: on_gap(),)

        self._call = call
        self._outgoing = Outgoing(call, core.settings)
        self._options = options
        self._for_helper = for_helper
        heartbeat = call.operation.heartbeat
        self._idle_timeout = options.get("idle_timeout", heartbeat * _MISSED_HEARTBEATS if heartbeat else None)
        self._position = position_of(call)
        self._last_id = ""
        self._server_delay: float | None = None
        self._failures = 0
        self._ready_at: float | None = None

        self._line = Line()
        self._response: httpx.Response | None = None
        self._read: Callable[[], Awaitable[bytes]] | None = None
        self._at_end = False
        self._reading = threading.Lock()
        self._closing = core.io.signal()

    async def fill(self, *, connect_only: bool = False) -> bool:
        """Connect if need be, and wait for the next batch, which may be empty. False means that the stream is over."""
        if not self._reading.acquire(blocking=False):
            if self.closed:
                return False
            raise RuntimeError(f"{self.name}: another thread or task is already reading this stream")
        try:
            if self.closed:
                return False
            if self._read is None:
                await self._connect(None)
            elif connect_only:
                pass
            elif self._at_end or (self._position and (self._position.finished or self._position.stale)):
                await self._connection_over()
            else:
                try:
                    chunk = await self._read()
                except HTTPX_ERRORS as error:
                    await self._connect(self._broken(error))
                else:
                    self._at_end = not chunk
                    self.batch = self._events(chunk)
        except Exception:
            await self.close()
            raise
        finally:
            self._reading.release()
            if self.closed:
                await self._release_unless_read()
        return not self.closed

    def _events(self, chunk: bytes) -> Iterator[T]:
        position, decode = self._position, self._call.operation.decode
        for frame in self._framer.feed(chunk):
            self._last_id = frame.id or self._last_id
            if frame.retry is not None:
                self._server_delay = max(frame.retry, 0) / 1000
            data = frame.data
            try:
                raw = _parse(data)
            except (ValueError, RecursionError):
                if data.strip():
                    yield cast(T, Unknown(frame.event, data))
                continue
            if position and isinstance(raw, dict):
                if not position.admit(raw):
                    continue
                if position.lost:
                    position.lost = False
                    yield self._gap()
            # A greeting alone does not show that a connection works: a server may send it and drop, for ever.
            if self._failures and not type_of(raw).endswith(("connected", "cursor")):
                self._failures = 0
            try:
                event = decode(raw)
            except DecodeError:
                event = cast(T, Unknown(type_of(raw), raw))
            yield event
            if position and (position.finished or position.stale):
                return

    def _gap(self) -> T:
        log.info("%s: events may have been missed", self.name)
        return cast(T, Unknown(GAP, {"type": GAP}))

    def _broken(self, error: Exception) -> OpenCorvusError:
        if isinstance(error, httpx.ReadTimeout) and self.state == "ready":
            failure: OpenCorvusError = RequestTimeoutError(f"{self.name}: silent for {self._idle_timeout} s")
        else:
            failure = self.core.sender.network_error(self._outgoing, error)
        failure.__cause__ = error
        return failure

    async def _connection_over(self) -> None:
        position = self._position
        if position and position.finished:
            await self.close()
        elif position and position.stale:
            position.stale = False
            await self._connect(None)
        else:
            await self._connect(NetworkError(f"{self.name}: the server ended the stream early"))

    async def _connect(self, failure: OpenCorvusError | None) -> None:
        """Open a connection: the first one, or the next after `failure`. Raises when no attempt is left."""
        options, is_get = self._options, self._call.operation.method == "GET"
        first = self._ready_at is None
        limit = options.get("max_retries", self.core.settings.max_retries if first else _MAX_RETRIES)
        if self._ready_at is None:
            await self._tell(options.get("on_state"), "connecting")
            if self._for_helper:
                await self.core.settle()
        elif time.monotonic() - self._ready_at > _STEADY_SECONDS and not isinstance(failure, RequestTimeoutError):
            self._failures = 0
        asked: float | None = None
        transient = is_get and isinstance(failure, NetworkError | None)  # a second POST would repeat its action
        if not first and not is_get:
            failure = failure or NetworkError(f"{self.name}: the stream was interrupted")

        while True:
            await self._release()
            if failure and not self.closed:
                await self._tell(options.get("on_error"), failure)
                if not transient or (limit is not None and self._failures >= limit):
                    raise failure
                self._failures += 1
                first_delay = options.get("retry_delay", self._server_delay or retry.FIRST_DELAY)
                longest = options.get("max_retry_delay", max(first_delay, 15.0))
                wait = retry.delay(self._failures, asked, first_delay, longest)
                log.info("%s; attempt %d follows in %.2f s", failure, self._failures, wait)
                await self._set_state("connecting" if first else "reconnecting")
                await self._closing.wait(min(wait, options.get("max_retry_delay", wait)))
            if self.closed:
                return
            try:
                refusal = await self._open(resuming=not first)
            except HTTPX_ERRORS as error:
                failure, asked = self._broken(error), None
                transient = isinstance(error, retry.TRANSIENT_FAILURES if is_get else retry.UNSENT)
            except OpenCorvusError as error:
                failure, transient = error, False
            else:
                if refusal is None:
                    break
                wrong = self.core.failure(self._call, refusal)
                failure = wrong or replies.wrong_type(self._call.operation, refusal, "an event stream")
                asked = retry.retry_after(refusal.headers)
                transient = is_get and refusal.status_code in retry.TRANSIENT_STATUSES

        self._ready_at = time.monotonic()
        if first:
            self._failures = 0
        # Only now, so that what the subscriber reads to catch up cannot be overtaken by another loss.
        elif not (self._position.resumes if self._position else self._last_id):
            self.batch = iter([self._gap()])
        await self._set_state("ready")

    async def _open(self, *, resuming: bool) -> httpx.Response | None:
        """One attempt. Returns the response, with its body, if it is anything but an event stream."""
        core, call, wire = self.core, self._call, self.core.sender.wire
        if resuming:
            if self._position:
                self._position.reconnecting()
            query = self._position.query if self._position else call.query
            resumed = Call(call.operation, path=call.path, query=query, headers=call.headers)
            self._outgoing = Outgoing(resumed, core.settings)
            if self._last_id.isascii() and self._last_id.isprintable() and self._last_id.strip():
                self._outgoing.headers["last-event-id"] = self._last_id.strip()

        timeout = dict(core.settings.timeout)
        if call.operation.method != "GET":  # its headers may wait for a model
            timeout["read"] = self._idle_timeout
        elif self._idle_timeout:
            timeout["read"] = min(self._idle_timeout, timeout["read"] or self._idle_timeout)
        self._response = response = await core.sender.open(self._outgoing, core.settings, timeout, self._line)
        read = wire.chunks(response, self._line)
        if response.is_success and replies.media_type(response) == "text/event-stream":
            timeout["read"] = self._idle_timeout  # httpcore looks again when the body starts
            self._framer = Framer(self.name, self._options.get("max_event_size", _MAX_EVENT_SIZE))
            self._read, self._at_end = read, False
            return None

        body = bytearray()
        while len(body) < _LONGEST_ERROR_BODY and (chunk := await read()):
            body += chunk
        headers = [(name, value) for name, value in response.headers.raw if name.lower() != b"content-encoding"]
        refusal = httpx.Response(response.status_code, headers=headers, content=bytes(body), request=response.request)
        refusal.next_request = response.next_request
        return refusal

    async def _release(self) -> None:
        response, self._response, self._read = self._response, None, None
        if response is not None:
            await self.core.sender.wire.release(response)

    async def _release_unless_read(self) -> None:
        """A connection is released by whoever reads it. With no reader, it is for the caller to do."""
        if self._reading.acquire(blocking=False):
            try:
                await self._release()
            finally:
                self._reading.release()

    async def close(self) -> None:
        """End the stream. Any thread or task may, and a reader that waits returns."""
        if self.closed:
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
            await (outcome if self.core.io.is_async or self._for_helper else self.core.io.call(lambda: outcome))
