"""A WebSocket for text messages. httpx makes the connection, so it has the client's credentials, proxy and TLS."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import httpcore
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side, State
from websockets.utils import accept_key, generate_key

from ..errors import NetworkError, ProtocolViolationError
from .http_clients import AbortHandle
from .outgoing import Outgoing
from .sender import HTTPX_ERRORS

if TYPE_CHECKING:
    import httpx

    from opencorvus_api.runtime import Call

    from .connection import Connection

_SECONDS_BEFORE_PING = 20.0
_STREAM_ERRORS = (httpcore.NetworkError, httpcore.TimeoutException, OSError)


class WebSocket:
    """One connection, which does not reconnect. One job receives from it, and any number may send."""

    def __init__(self, connection: Connection, response: httpx.Response, handle: AbortHandle) -> None:
        self._connection, self._response, self._handle = connection, response, handle
        self._stream: Any = response.extensions["network_stream"]
        self._protocol = Protocol(Side.CLIENT, max_size=connection.settings.max_response_size)
        self._lock = connection.io.lock()
        self._frames: deque[Frame] = deque()

    @classmethod
    async def open(cls, connection: Connection, call: Call[Any]) -> WebSocket:
        """Connect to a call's route. Raise the usual error for its status if the server refuses."""
        settings, sender, handle, key = connection.settings, connection.sender, AbortHandle(), generate_key()
        request = Outgoing(call, settings)
        request.headers |= {"connection": "Upgrade", "upgrade": "websocket"}
        request.headers |= {"sec-websocket-key": key, "sec-websocket-version": "13"}
        try:
            response = await sender.open(request, settings, settings.timeout, handle)
            if response.headers.get("sec-websocket-accept") == accept_key(key):
                return cls(connection, response, handle)
            response = await sender.read(request, response, handle, settings.max_response_size)
        except HTTPX_ERRORS as error:
            raise sender.network_error(request, error) from error
        text = f"{call.operation.id}: expected a WebSocket but got a reply with the status {response.status_code}"
        raise connection.failure(call, response) or ProtocolViolationError(text)

    async def receive(self) -> str:
        """Return the next message. Raise `NetworkError` when the connection has ended, or answers no ping."""
        pieces: list[bytes] = []
        while True:
            while not self._frames:
                await self._read()
            frame = self._frames.popleft()
            if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                pieces.append(bytes(frame.data))
                if frame.fin:
                    return b"".join(pieces).decode(errors="replace")

    async def send(self, message: str) -> None:
        async with self._lock:
            self._require_open()
            self._protocol.send_text(message.encode())
            await self._flush()

    def abort(self) -> None:
        """Make a thread's `receive` raise. A task that receives must be cancelled instead."""
        self._handle.abort()

    async def close(self) -> None:
        await self._connection.sender.http.release(self._response)

    async def _read(self) -> None:
        self._require_open()
        data = await self._next_bytes()
        if data is None:
            async with self._lock:
                self._protocol.send_ping(b"")
                await self._flush()
            data = await self._next_bytes()
        if not data:
            raise NetworkError("the WebSocket was lost")
        async with self._lock:
            self._protocol.receive_data(data)
            self._frames.extend(event for event in self._protocol.events_received() if isinstance(event, Frame))
            await self._flush()  # The protocol has queued its answer to a ping or to a close.

    async def _next_bytes(self) -> bytes | None:
        """Return None if nothing came for a while, and no bytes if the connection has ended."""
        with suppress(*_STREAM_ERRORS):
            try:
                reading = self._stream.read(2**16, _SECONDS_BEFORE_PING)
                data: bytes = await reading if self._connection.io.is_async else reading
            except httpcore.ReadTimeout:
                return None
            return data
        return b""

    async def _flush(self) -> None:
        try:
            for data in filter(None, self._protocol.data_to_send()):
                writing = self._stream.write(data, _SECONDS_BEFORE_PING)
                if self._connection.io.is_async:
                    await writing
        except _STREAM_ERRORS as error:
            raise NetworkError(f"the WebSocket was lost: {error}") from error

    def _require_open(self) -> None:
        if self._protocol.state is not State.OPEN:
            raise NetworkError("the WebSocket was closed")
