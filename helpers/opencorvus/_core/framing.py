"""From a connection's bytes to its server-sent events."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Iterator

from httpx_sse import ServerSentEvent

# The library's public reader pulls from a response by itself, which leaves no place for a size cap, and
# would need a copy of the logic for each client. These are the two I/O-free parts that it is made of.
from httpx_sse._decoders import SSEDecoder, SSELineDecoder

from ..errors import ProtocolViolationError


class Framer:
    """Frames one connection. An event that the connection's end cuts short is dropped."""

    def __init__(self, name: str, cap: int) -> None:
        self._name = name
        self._cap = cap
        self._text = codecs.getincrementaldecoder("utf-8-sig")("replace")
        self._lines = SSELineDecoder()
        self._events = SSEDecoder()
        self._held = 0  # bytes in the finished lines of the event in progress
        self._open = 0  # bytes in the line in progress
        self._between_events = False

    def feed(self, chunk: bytes) -> Iterable[ServerSentEvent]:
        """The events that `chunk` completes. An empty chunk marks the end."""
        # While a model writes, nearly every read is one event of one line, which needs no decoder.
        is_one_line = chunk[:6] == b"data: " and chunk[-2:] == b"\n\n" and chunk.find(b"\n") == len(chunk) - 2
        if is_one_line and self._between_events and chunk.find(b"\r") < 0 and len(chunk) < self._cap:
            return (ServerSentEvent(None, chunk[6:-2].decode(errors="replace")),)
        self._between_events = chunk.endswith(b"\n\n")
        return self._decode(chunk)

    def _decode(self, chunk: bytes) -> Iterator[ServerSentEvent]:
        lines = self._lines.decode(self._text.decode(chunk)) if chunk else self._lines.flush()
        decode, cap = self._events.decode, self._cap
        for line in lines:
            if not line:
                self._held = 0
                if (event := decode(line)) is not None:
                    yield event
            elif line[0] != ":":
                self._held += len(line) + 1 if line.isascii() else len(line.encode()) + 1
                if self._held > cap:
                    raise self._too_large()
                decode(line)
        if not lines:
            self._open += len(chunk)
        else:
            self._open = 0 if chunk.endswith(b"\n") else len(chunk) - max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) - 1
        if self._held + self._open > cap:
            raise self._too_large()

    def _too_large(self) -> ProtocolViolationError:
        size = f"{self._cap} bytes" + ("" if self._cap % 2**20 else f" ({self._cap // 2**20} MiB)")
        return ProtocolViolationError(f"{self._name}: an event is larger than the cap, max_event_size={size}")
