"""An HTTP relay on loopback that passes requests and events through rules."""

import json
import re
import threading
import traceback
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import httpx

RULES = []
EVENT_RULES = []
_PER_HOP = ("host", "connection", "keep-alive", "content-length", "transfer-encoding", "accept-encoding")


def rule(*routes):
    """Register `function(request, forward) -> Reply` for routes such as "POST /session/{id}/message".

    `forward(request)` goes on to the later rules, and then to the server.
    """

    def register(function):
        RULES.extend((re.compile(re.sub(r"\{\w+\}", "([^/]+)", route)), function) for route in routes)
        return function

    return register


def event_rule(function):
    """Register `function(event, memory) -> events` for every stream. `memory` is a dict that lasts for one stream."""
    EVENT_RULES.append(function)
    return function


@dataclass
class Request:
    """A rule may change it. `ids` has the values of the route's placeholders. `json` is None for any other body."""

    method: str
    path: str
    query: dict
    headers: dict
    json: Any = None
    content: bytes = b""
    ids: tuple = ()

    def other(self, method, path, json=None, **query):
        """Another request about the same project, to give to `forward`."""
        project = {key: value for key, value in self.query.items() if key == "directory"}
        headers = self.headers | {"content-type": "application/json"}
        return Request(method, path, project | query, headers, json)


@dataclass
class Reply:
    """A rule may change it. `json` is None for any other body, and `stream` is set for events."""

    status: int
    json: Any = None
    headers: dict = field(default_factory=lambda: {"content-type": "application/json"})
    content: bytes = b""
    stream: httpx.Response | None = None


def error(status, name, message, **data):
    """One of the server's named errors."""
    return Reply(status, {"name": name, "data": {"message": message, **data}})


def invalid(key):
    """The reply to a request that lacks a required key."""
    issue = {"code": "invalid_type", "path": [key], "message": "Invalid input: expected string, received undefined"}
    return Reply(400, {"data": {}, "error": [issue], "success": False})


def _json_in(headers, content):
    if headers.get("content-type", "").startswith("application/json") and "content-range" not in headers:
        with suppress(ValueError):
            return json.loads(content)
    return None


def _passed_on(headers):
    return {name.lower(): value for name, value in headers.items() if name.lower() not in _PER_HOP}


class RuleRelay(ThreadingHTTPServer):
    """Listens on `port`, and forwards to the origin `target`."""

    request_queue_size = 512

    def __init__(self, target, rules=(), event_rules=(), port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.rules, self.event_rules = rules, event_rules
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._http = httpx.Client(base_url=target, timeout=None, trust_env=False, limits=limits)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def forward(self, request, start=0):
        for at, (route, function) in enumerate(self.rules[start:], start):
            if found := route.fullmatch(f"{request.method} {request.path}"):
                return function(replace(request, ids=found.groups()), partial(self.forward, start=at + 1))
        outgoing = self._http.build_request(
            request.method,
            request.path,
            params=request.query,
            headers=request.headers | {"accept-encoding": "identity"},
            content=request.content if request.json is None else json.dumps(request.json),
        )
        response = self._http.send(outgoing, stream=True)
        headers = _passed_on(response.headers)
        if headers.get("content-type", "").startswith("text/event-stream"):
            return Reply(response.status_code, headers=headers, stream=response)
        return Reply(response.status_code, _json_in(headers, response.read()), headers, response.content)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def handle(self):
        with suppress(OSError, httpx.TransportError):  # either side hung up, and so does the relay
            super().handle()

    def relay(self):
        url, headers = httpx.URL(self.path), _passed_on(self.headers)
        content = self.rfile.read(int(self.headers.get("content-length", 0)))
        query = {key: values if len(values := url.params.get_list(key)) > 1 else values[0] for key in url.params}
        request = Request(
            self.command, self.path.partition("?")[0], query, headers, _json_in(headers, content), content
        )
        try:
            reply = self.server.forward(request)
        except httpx.TransportError:
            raise
        except Exception:
            reply = error(500, "RelayRuleError", traceback.format_exc())
        self.send_response_only(reply.status)
        for name, value in reply.headers.items():
            self.send_header(name, value)
        if reply.stream:
            self.send_header("connection", "close")
            self.end_headers()
            try:
                self._pass_events(reply.stream)
            finally:
                reply.stream.close()
        else:
            body = reply.content if reply.json is None else json.dumps(reply.json).encode()
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay

    def _pass_events(self, stream):
        pending, memory = b"", {}
        for chunk in stream.iter_raw():
            *frames, pending = (pending + chunk).split(b"\n\n")
            for frame in frames:
                if not frame.startswith(b"data: {") or b"\n" in frame:
                    self.wfile.write(frame + b"\n\n")
                    continue
                events = [json.loads(frame[5:])]
                for function in self.server.event_rules:
                    events = [each for event in events for each in function(event, memory)]
                self.wfile.write(b"".join(f"data: {json.dumps(event)}\n\n".encode() for event in events))
