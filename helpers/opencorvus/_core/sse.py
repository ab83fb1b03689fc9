"""From a stream's bytes to its typed events, with note taken of where it could resume."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Generic, TypeVar, cast

from opencorvus_api.codec import DecodeError, Unknown
from opencorvus_api.runtime import Call

from .fast_json import loads
from .framing import Framer
from .logs import log
from .resume import position_of

T = TypeVar("T")

GAP = "stream.gap"


def type_of(event: Any) -> str:
    """An event's type. `global.event` keeps it inside the payload."""
    kind = event.get("type") if isinstance(event, dict) else getattr(event, "type", None)
    if kind and isinstance(kind, str):
        return kind
    payload = event.get("payload") if isinstance(event, dict) else getattr(event, "payload", None)
    return "" if payload is None else type_of(payload)


class EventReader(Generic[T]):
    """Reads one stream, over any number of connections. It does no I/O.

    Attributes:
        progressed: This connection has given more than a greeting, which a server could send and drop for ever.
        server_delay: The wait before a reconnect that the server asked for, in seconds.
    """

    def __init__(self, call: Call[T], cap: int) -> None:
        self.position = position_of(call)
        self.progressed = False
        self.server_delay: float | None = None
        self._call = call
        self._cap = cap
        self._framer = Framer(call.operation.id, cap)
        self._last_id = ""

    def restart(self) -> Call[T]:
        """Forget what a broken connection left unfinished, and give the call that goes on from here."""
        call, position = self._call, self.position
        self._framer = Framer(call.operation.id, self._cap)
        if position:
            position.reconnecting()
        if not (self._last_id.isascii() and self._last_id.isprintable()):
            self._last_id = ""  # no header can carry it
        headers = {**call.headers, "last-event-id": self._last_id} if self._last_id else call.headers
        query = position.query if position else call.query
        return Call(call.operation, path=call.path, query=query, headers=headers, json=call.json)

    def missed(self) -> Iterator[T]:
        """The gap event, unless the new connection goes on where the old one ended."""
        if not (self.position.resumes if self.position else self._last_id):
            yield self._gap()

    def read(self, chunk: bytes) -> Iterator[T]:
        """The events that `chunk` completes. Each is decoded, and counts as delivered, only when it is taken."""
        position, decode = self.position, self._call.operation.decode
        for frame in self._framer.feed(chunk):
            self._last_id = frame.id or self._last_id
            if frame.retry is not None:
                self.server_delay = max(frame.retry, 0) / 1000
            if not (data := frame.data.strip()):
                continue
            try:
                raw = loads(data.encode())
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
