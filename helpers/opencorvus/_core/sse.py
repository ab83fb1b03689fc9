"""Turns a stream's bytes into typed events, and tracks the position from which the stream can resume."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar, cast

from httpx_sse import ServerSentEvent

# The library's public reader pulls from a response by itself. That leaves no place for a size limit, and would need
# one copy of the logic for each client. These are the two parts of it that do no I/O.
from httpx_sse._decoders import SSEDecoder, SSELineDecoder

from opencorvus_api.codec import DecodeError, Unknown
from opencorvus_api.runtime import Call

from ..errors import ProtocolViolationError
from .logs import log
from .replies import parse_json

T = TypeVar("T")

GAP = "stream.gap"


def type_of(event: Any) -> str:
    """Return an event's type. `global.event` keeps it inside the payload."""
    kind = event.get("type") if isinstance(event, dict) else getattr(event, "type", None)
    if kind and isinstance(kind, str):
        return kind
    payload = event.get("payload") if isinstance(event, dict) else getattr(event, "payload", None)
    return "" if payload is None else type_of(payload)


class Framer:
    """Splits the bytes of one connection into events. An event that is unfinished at the end is dropped."""

    def __init__(self, name: str, max_size: int) -> None:
        self._name = name
        self._max_size = max_size
        self._text = codecs.getincrementaldecoder("utf-8-sig")("replace")
        self._lines = SSELineDecoder()
        self._events = SSEDecoder()
        self._finished_line_bytes = 0
        self._open_line_bytes = 0
        self._between_events = False

    def feed(self, chunk: bytes) -> Iterable[ServerSentEvent]:
        """Return the events that `chunk` completes. An empty chunk marks the end."""
        # While a model writes, nearly every read is one event of one line, which needs no decoder.
        is_one_line = chunk[:6] == b"data: " and chunk[-2:] == b"\n\n" and chunk.find(b"\n") == len(chunk) - 2
        if is_one_line and self._between_events and chunk.find(b"\r") < 0 and len(chunk) < self._max_size:
            return (ServerSentEvent(None, chunk[6:-2].decode(errors="replace")),)
        self._between_events = chunk.endswith(b"\n\n")
        return self._decode(chunk)

    def _decode(self, chunk: bytes) -> Iterator[ServerSentEvent]:
        lines = self._lines.decode(self._text.decode(chunk)) if chunk else self._lines.flush()
        decode, max_size = self._events.decode, self._max_size
        for line in lines:
            if not line:
                self._finished_line_bytes = 0
                if (event := decode(line)) is not None:
                    yield event
            elif line[0] != ":":
                self._finished_line_bytes += len(line) + 1 if line.isascii() else len(line.encode()) + 1
                if self._finished_line_bytes > max_size:
                    raise self._too_large()
                decode(line)
        if not lines:
            self._open_line_bytes += len(chunk)
        else:
            self._open_line_bytes = (
                0 if chunk.endswith(b"\n") else len(chunk) - max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) - 1
            )
        if self._finished_line_bytes + self._open_line_bytes > max_size:
            raise self._too_large()

    def _too_large(self) -> ProtocolViolationError:
        size = f"{self._max_size} bytes" + ("" if self._max_size % 2**20 else f" ({self._max_size // 2**20} MiB)")
        return ProtocolViolationError(f"{self._name}: an event is larger than the cap, max_event_size={size}")


class Position:
    """Tracks how far a stream has been read. A subclass knows how one kind of stream resumes.

    Attributes:
        resumes: Whether a new connection goes on without loss, even where the server sends no event ids.
        lost: Events were missed just before the latest one.
        finished: The latest event was the stream's last.
        stale: The connection must be replaced now, though nothing is lost.
    """

    resumes = lost = finished = stale = False

    def __init__(self, call: Call[Any]) -> None:
        self.query = dict(call.query)

    def reconnecting(self) -> None:
        """Update `query` for the next connection."""

    def admit(self, event: dict[str, Any]) -> bool:
        """Record an event, and return False if the subscriber has already received it."""
        return True


class _Action(Position):
    """A POST stream, which ends with its outcome."""

    def admit(self, event: dict[str, Any]) -> bool:
        self.finished = event.get("type") in ("done", "error")
        return True


def _number(value: object) -> int:
    return int(value) if isinstance(value, int | float) else 0


class _TaskLog(Position):
    """`task.events`: stored events count `sequence`, and live ones `live_sequence` within a `live_epoch`."""

    resumes = True

    def __init__(self, call: Call[Any]) -> None:
        super().__init__(call)
        self._stored = _number(self.query.get("after"))
        self._live = _number(self.query.get("after_live"))
        self._epoch = self.query.get("after_live_epoch")
        self._expired = self._filtered = False
        # With both of the caller's cursors, the first connection is itself a resumption.
        self._has_live_events = self._replaying = bool(self._stored and self._live)

    def reconnecting(self) -> None:
        self.query["after"] = self._stored
        self.query["after_live"] = None if self._expired else self._live
        self.query["after_live_epoch"] = self._epoch
        self._replaying, self._filtered = True, False

    def admit(self, event: dict[str, Any]) -> bool:
        kind = event.get("type")
        if live := _number(event.get("live_sequence")):
            if live <= self._live and event.get("live_epoch") == self._epoch:
                return False
            self._live, self._epoch = live, event.get("live_epoch")
            self._has_live_events, self._expired, self.resumes = True, False, True
        if stored := _number(event.get("sequence")):
            if stored <= self._stored:
                return False
            self._stored = stored

        if kind == "task.connected":
            self._replaying = False
        elif kind == "task.live_replay_expired":
            self._live, self._epoch, self._expired, self.resumes = 0, None, True, False
        elif kind in ("task.completed", "task.failed", "task.cancelled") and self._has_live_events:
            # The server drops its live events here, and counts from 1 again.
            self.lost = self._replaying
            self._live, self._has_live_events, self._filtered = 0, False, True
        elif kind == "task.execution.reopened":
            # An open connection keeps the old count, and would hold back the new execution's first live events.
            self.stale = self._filtered
        return True


class _Terminal(Position):
    """`pty.output`: the retained output, a `cursor` event, then live output. The cursor counts UTF-16 units."""

    def __init__(self, call: Call[Any]) -> None:
        super().__init__(call)
        self._cursor = _number(self.query.get("cursor"))
        self._exact = self._cursor > 0
        self.resumes = self._cursor >= 0  # A cursor of -1 means "from now", which is not a known position.
        self._half = b""

    def reconnecting(self) -> None:
        self.query["cursor"] = self._cursor
        self._exact, self._half = self._exact or self._cursor > 0, b""

    def admit(self, event: dict[str, Any]) -> bool:
        kind, data = event.get("type"), event.get("data")
        if kind == "data" and isinstance(data, str):
            # The server cuts retained output into pieces by units, and so can cut a character in two.
            units = self._half + data.encode("utf-16-le", "surrogatepass")
            units, self._half = (units[:-2], units[-2:]) if "\ud800" <= data[-1:] <= "\udbff" else (units, b"")
            event["data"] = units.decode("utf-16-le", "replace")
            if self._cursor >= 0:
                self._cursor += len(units) // 2
        elif kind == "cursor":
            cursor = _number(event.get("cursor"))
            self.lost = self._exact and cursor > self._cursor  # The server no longer has all the missed output.
            self._cursor, self._exact, self.resumes = cursor, True, True
        self.finished = kind == "exit"
        return True


class _SessionLog(Position):
    """OpenCode 2's session log: the stored events, `log.synced`, and then live events if the caller follows it.

    The server need not store events, so a new connection may miss some.
    """

    def admit(self, event: dict[str, Any]) -> bool:
        if isinstance(durable := event.get("durable"), dict):
            self.query["after"] = durable.get("seq")
        self.finished = event.get("type") == "log.synced" and not self.query.get("follow")
        return True


def position_of(call: Call[Any]) -> Position | None:
    """Return the position tracker for this stream, or None if it needs none."""
    if call.operation.method != "GET":
        return _Action(call)
    if call.operation.resume is None:
        return None
    return {"sequence": _TaskLog, "cursor": _Terminal, "log": _SessionLog}[call.operation.resume](call)


class EventReader(Generic[T]):
    """Reads one stream, over any number of connections. It does no I/O.

    Attributes:
        progressed: This connection has delivered more than a greeting. A failing server may send only greetings.
        server_delay: The wait before a reconnect that the server asked for, in seconds.
    """

    def __init__(self, call: Call[T], max_size: int) -> None:
        self.position = position_of(call)
        self.progressed = False
        self.server_delay: float | None = None
        self._call = call
        self._max_size = max_size
        self._framer = Framer(call.operation.id, max_size)
        self._last_id = ""

    def restart(self) -> Call[T]:
        """Forget what a broken connection left unfinished, and return the call that resumes the stream."""
        call, position = self._call, self.position
        self._framer = Framer(call.operation.id, self._max_size)
        if position:
            position.reconnecting()
        if not (self._last_id.isascii() and self._last_id.isprintable()):
            self._last_id = ""  # A header cannot carry this id.
        headers = {**call.headers, "last-event-id": self._last_id} if self._last_id else call.headers
        query = position.query if position else call.query
        return Call(call.operation, path=call.path, query=query, headers=headers, json=call.json)

    def missed(self) -> Iterator[T]:
        """Yield the gap event, unless the new connection resumes where the old one ended."""
        if not (self.position.resumes if self.position else self._last_id):
            yield self._gap()

    def read(self, chunk: bytes) -> Iterator[T]:
        """Return the events that `chunk` completes. Each is decoded, and counts as delivered, only when it is taken."""
        position, decode = self.position, self._call.operation.decode
        for frame in self._framer.feed(chunk):
            self._last_id = frame.id or self._last_id
            if frame.retry is not None:
                self.server_delay = max(frame.retry, 0) / 1000
            if not (data := frame.data.strip()):
                continue
            try:
                raw = parse_json(data.encode())
            except (ValueError, RecursionError):
                yield cast(T, Unknown(frame.event, frame.data))
                continue
            if position and isinstance(raw, dict):
                if not position.admit(raw):
                    continue
                if position.lost:
                    position.lost = False
                    yield self._gap()
            if not self.progressed:
                self.progressed = not type_of(raw).endswith(("connected", "cursor"))
            try:
                event = decode(raw)
            except DecodeError:
                event = cast(T, Unknown(type_of(raw), raw))
            yield event
            if position and (position.finished or position.stale):
                return

    def _gap(self) -> T:
        log.info("%s: events may have been missed", self._call.operation.id)
        return cast(T, Unknown(GAP, {"type": GAP}))
