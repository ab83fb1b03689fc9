"""Serves the scripted model over HTTP, and streams each step in a provider's format."""

from __future__ import annotations

import itertools
import json
import math
import selectors
import sys
import time
import uuid
from collections.abc import Callable, Iterable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from .._core.sources import SOURCES
from .._values.wire import Json
from ._apis.base import Api
from ._steps import Call, Disconnect, Failure, Finish, Piece, Stall, Text, Usage


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 1024  # hundreds of runs may call at once

    def __init__(self, api: type[Api], answer: Callable[[str, Json, dict[str, str]], list[Piece]]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.api, self.answer = api, answer
        self.reset_count = 0  # Increasing this ends the stalls of earlier requests.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a server hangs up when it aborts a turn
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ModelServer

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_POST(self) -> None:
        self._reset_count_at_start = self.server.reset_count
        self._streaming = False
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        except ValueError:
            body = None
        api, path = self.server.api, self.path.partition("?")[0]
        model = api.requested_model(path, body) if path.endswith(api.route) and isinstance(body, dict) else None
        if model is None:
            self._fail(Failure(400, f"ScriptedModel answers only streaming requests to {api.route}", None))
            return
        step = self.server.answer(model, body, {name.lower(): value for name, value in self.headers.items()})
        tokens = next((piece for piece in reversed(step) if isinstance(piece, Usage)), Usage(100, 20, 0, 0))
        self._stream_step(step, api(model, tokens))

    def _stream_step(self, step: list[Piece], reply: Api) -> None:
        reason = None
        start = reply.start()  # These events wait for the first output, so an earlier failure keeps its HTTP status.
        for piece in step:
            match piece:
                case Text():
                    self._emit(start, reply.text(piece))
                case Call():
                    id = piece.id or SOURCES.make_id("tool call", f"call_{uuid.uuid4().hex[:16]}")
                    self._emit(start, reply.call(piece, id))
                case Stall():
                    self._stall(piece)
                case Failure():
                    self._fail(piece)
                    return
                case Disconnect():
                    raise ConnectionAbortedError
                case Finish():
                    reason = piece.reason
        self._emit(start, reply.end(reason))
        if reply.end_marker:
            self._send(f"data: {reply.end_marker}\n\n")
        self._send("")

    def _stall(self, stall: Stall) -> None:
        deadline = time.monotonic() + (math.inf if stall.seconds is None else stall.seconds)
        stall.reached.set()
        while not stall.released.wait(0.02) and time.monotonic() < deadline:
            if self._reset_count_at_start != self.server.reset_count:
                # A cut connection would be retried, and the retry would take a step of the next script.
                self._fail(Failure(400, "the ScriptedModel was reset", None))
                raise ConnectionAbortedError
            with selectors.DefaultSelector() as selector:
                selector.register(self.connection, selectors.EVENT_READ)
                if selector.select(0):  # A socket that is readable during a reply was closed by the server.
                    raise ConnectionAbortedError

    def _fail(self, failure: Failure) -> None:
        error = self.server.api.error(failure)
        if self._streaming:
            self._emit([error])
            self._send("")
            return
        text = json.dumps(error)
        self.send_response(failure.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(text)))
        if failure.retry_after is not None:
            self.send_header("Retry-After", str(math.ceil(failure.retry_after)))
            self.send_header("Retry-After-Ms", str(max(1, round(failure.retry_after * 1000))))
        self.end_headers()
        self.wfile.write(text.encode())

    def _emit(self, *groups: Iterable[Json]) -> None:
        for event in itertools.chain(*groups):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self._send(f"{name}data: {json.dumps(event)}\n\n")

    def _send(self, text: str) -> None:
        """Send a chunk of the reply. An empty one ends it."""
        if not self._streaming:
            self._streaming = True
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(text), text.encode()))
