"""Play a step as an OpenAI chat completion stream."""

from __future__ import annotations

import json
import math
import selectors
import sys
import time
import uuid
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from ._request import ModelRequest
from ._steps import Call, Disconnect, Failure, Finish, Piece, Stall, Text, Usage


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 1024  # hundreds of runs may call at once

    def __init__(self, answer: Callable[[ModelRequest], list[Piece]]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer = answer
        self.epoch = 0  # raising it ends the stalls of earlier requests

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
        self._epoch = self.server.epoch
        self._streaming = False
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        except ValueError:
            body = None
        if not (self.path.endswith("/chat/completions") and isinstance(body, dict) and body.get("stream")):
            self._fail(Failure(400, "ScriptedModel answers only streaming requests to /v1/chat/completions", None))
            return
        self._request = ModelRequest(body, {name.lower(): value for name, value in self.headers.items()})
        self._play(self.server.answer(self._request))

    def _play(self, step: list[Piece]) -> None:
        tokens, reason, calls = Usage(100, 20, 0, 0), None, 0
        for piece in step:
            match piece:
                case Text(chunks, reasoning):
                    for chunk in chunks:
                        self._delta({"reasoning_content" if reasoning else "content": chunk})
                case Call(tool, chunks):
                    head = {"id": f"call_{uuid.uuid4().hex[:16]}", "type": "function", "index": calls}
                    self._delta({"tool_calls": [head | {"function": {"name": tool, "arguments": ""}}]})
                    for chunk in chunks:
                        self._delta({"tool_calls": [{"index": calls, "function": {"arguments": chunk}}]})
                    calls += 1
                case Stall():
                    self._stall(piece)
                case Failure():
                    self._fail(piece)
                    return
                case Disconnect():
                    raise ConnectionAbortedError
                case Usage():
                    tokens = piece
                case Finish():
                    reason = piece.reason
        self._delta({}, reason or ("tool_calls" if calls else "stop"), usage=_usage(tokens))
        self._send("[DONE]", last=True)

    def _stall(self, stall: Stall) -> None:
        deadline = time.monotonic() + (math.inf if stall.seconds is None else stall.seconds)
        stall.reached.set()
        while not stall.released.wait(0.02) and time.monotonic() < deadline:
            if self._epoch != self.server.epoch:
                # A cut connection would be retried, and the retry would take a step of the next script.
                self._fail(Failure(400, "the ScriptedModel was reset", None))
                raise ConnectionAbortedError
            with selectors.DefaultSelector() as selector:
                selector.register(self.connection, selectors.EVENT_READ)
                if selector.select(0):  # readable in mid-reply: the server hung up
                    raise ConnectionAbortedError

    def _fail(self, failure: Failure) -> None:
        text = json.dumps({"error": {"message": failure.message, "type": "scripted_error"}})
        if self._streaming:
            self._send(text, last=True)
            return
        self.send_response(failure.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(text)))
        if failure.retry_after is not None:
            self.send_header("Retry-After", str(math.ceil(failure.retry_after)))
            self.send_header("Retry-After-Ms", str(max(1, round(failure.retry_after * 1000))))
        self.end_headers()
        self.wfile.write(text.encode())

    def _delta(self, delta: dict[str, Any], reason: str | None = None, **extra: Any) -> None:
        if not self._streaming:
            delta = {"role": "assistant"} | delta
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        head = {"id": "chatcmpl-scripted", "object": "chat.completion.chunk", "model": self._request.body.get("model")}
        self._send(json.dumps(head | {"choices": [choice]} | extra))

    def _send(self, data: str, *, last: bool = False) -> None:
        if not self._streaming:
            self._streaming = True
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
        frame = f"data: {data}\n\n".encode()
        self.wfile.write(b"%x\r\n%s\r\n%s" % (len(frame), frame, b"0\r\n\r\n" if last else b""))


def _usage(tokens: Usage) -> dict[str, Any]:
    prompt, completion = tokens.input + tokens.cached, tokens.output + tokens.reasoning
    return {
        "prompt_tokens": prompt,
        "completion_tokens": completion,
        "total_tokens": prompt + completion,
        "prompt_tokens_details": {"cached_tokens": tokens.cached},
        "completion_tokens_details": {"reasoning_tokens": tokens.reasoning},
    }
