"""Serves Python tools over a WebSocket that this process opens, so that the server needs no way to connect to it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..._core.sources import SOURCES
from ..._core.websocket import WebSocket
from ...errors import NetworkError, OpenCorvusError
from .._execute import log
from . import mcp_protocol as mcp

if TYPE_CHECKING:
    from opencorvus_api.runtime import Call

    from ..._core.io import Job
    from ..._runtime import Runtime

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0


class ToolSocket:
    """Implements `ToolConnection`. Each message is one JSON-RPC message. A lost connection is made again."""

    def __init__(
        self, runtime: Runtime, call: Call[Any], offers: Mapping[str, mcp.Offer], listed: list[dict[str, Any]]
    ) -> None:
        self._definitions = listed
        self._connection, self._io, self._call, self._offers = runtime.connection, runtime.io, call, offers
        self._listed, self._closed = runtime.io.signal(), runtime.io.signal()
        self._socket: WebSocket | None = None
        self._job: Job | None = None

    async def open(self) -> None:
        self._socket = await WebSocket.open(self._connection, self._call)
        self._job = self._io.spawn(self._stay_connected(), "opencorvus-tool-socket")
        if not await self._listed.wait(SOURCES.timing.patience):
            raise NetworkError("cannot offer Python tools: the server accepted a WebSocket, but did not ask for them")

    async def close(self) -> None:
        self._closed.set()
        if self._socket and not self._io.is_async:
            self._socket.abort()
        if self._job:
            self._job.cancel()
            await self._job.join(SOURCES.timing.reconnect)
        if self._socket:
            await self._socket.close()

    async def _stay_connected(self) -> None:
        pause = 0.0
        while not await self._closed.wait(pause):
            try:
                socket = self._socket = self._socket or await WebSocket.open(self._connection, self._call)
                pause = 0.0
                await self._serve(socket)
            except OpenCorvusError as error:
                log.debug("the connection for Python tools ended: %s", error)
            pause = min(max(pause * 2, _FIRST_PAUSE), _LONGEST_PAUSE)

    async def _serve(self, socket: WebSocket) -> None:
        running: dict[object, mcp.Pending] = {}
        try:
            while not self._closed.is_set():
                with suppress(ValueError, RecursionError):  # A message that is not JSON has no id to answer.
                    await self._handle(socket, json.loads(await socket.receive()), running)
        finally:
            self._socket = None
            for call in running.copy().values():  # The server has failed these calls.
                call.cancel()
            await self._io.shield(socket.close())

    async def _handle(self, socket: WebSocket, message: Any, running: dict[object, mcp.Pending]) -> None:
        if not isinstance(message, dict) or not isinstance(params := message.get("params") or {}, dict):
            return
        if message.get("method") == "notifications/cancelled" and (
            call := running.pop(json.dumps(params.get("requestId")), None)
        ):
            call.cancel()
        if "id" not in message or "method" not in message:
            return
        reply = {"jsonrpc": "2.0", "id": message["id"]}
        if message["method"] == "tools/list":
            await socket.send(json.dumps(reply | {"result": {"tools": self._definitions}}))
            return self._listed.set()
        try:
            result = await self._io.offload(
                lambda: mcp.answer(message["method"], params, self._offers, resources=False)
            )
        except mcp.RpcError as error:
            return await socket.send(json.dumps(reply | {"error": error.body}))
        if isinstance(result, mcp.Pending):
            running[json.dumps(message["id"])] = result
            self._io.spawn(self._reply_later(socket, reply, result, running), "opencorvus-tool-reply")
            return
        await socket.send(json.dumps(reply | {"result": result}))

    async def _reply_later(
        self, socket: WebSocket, reply: dict[str, Any], call: mcp.Pending, running: dict[object, mcp.Pending]
    ) -> None:
        ended = self._io.signal()
        call.outcome.add_done_callback(lambda _: ended.set())
        while not await ended.wait(SOURCES.timing.poll):
            if socket is not self._socket:
                return
        if running.pop(json.dumps(reply["id"]), None) and socket is self._socket:
            with suppress(NetworkError):
                await socket.send(json.dumps(reply | {"result": await self._io.offload(call.result)}))
