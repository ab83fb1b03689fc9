"""The HTTP endpoint through which an agent server calls Python tools: MCP's streamable HTTP."""

from __future__ import annotations

import hmac
import json
import os
import secrets
import socket
import socketserver
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import unquote
from weakref import WeakSet

from ..._core.sources import SOURCES
from .._execute import log
from . import mcp_protocol as mcp

MAX_BODY = 64 * 1024 * 1024


class Endpoint(socketserver.ThreadingTCPServer):
    """Listens from the moment that it is made, and answers only requests that carry its `secret`.

    It holds any number of MCP servers. The last segment of a request's path picks one from `entries`.
    """

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # On Windows, it would let another process take the port.
    request_queue_size = socket.SOMAXCONN

    def __init__(self, host: str = "127.0.0.1", port: int = 0, *, resources: bool = False) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.secret = SOURCES.make_id("secret", secrets.token_urlsafe(32))
        self.resources = resources
        self.entries: dict[str, Callable[[], Mapping[str, mcp.Offer]]] = {}
        # An entry that is named here gives each connection its own list of tools.
        self.listings: dict[str, Callable[[str], object]] = {}
        self.calls: dict[tuple[str, ...], Callable[[], None]] = {}  # Each function cancels one running call.
        self.connections: set[socket.socket] = set()
        super().__init__((host, port), _Handler)
        host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}"
        self.url = SOURCES.make_id("endpoint", url)
        _endpoints.add(self)
        threading.Thread(target=self.serve_forever, args=(0.1,), name="opencorvus-tools", daemon=True).start()

    def close(self) -> None:
        """Stop listening, and close the connections that are open."""
        self.entries.clear()
        self.shutdown()
        self.server_close()
        for connection in self.connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def handle_error(self, request: object, client_address: object) -> None:
        log.debug("a connection to the tool endpoint broke", exc_info=True)


_endpoints: WeakSet[Endpoint] = WeakSet()


def _drop_inherited_sockets() -> None:
    """Close a forked child's sockets. They would make a closed endpoint seem alive, and calls would hang."""
    for endpoint in list(_endpoints):
        for inherited in (endpoint.socket, *endpoint.connections):
            if (descriptor := inherited.detach()) >= 0:
                os.close(descriptor)
    _endpoints.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_drop_inherited_sockets)


class _Handler(BaseHTTPRequestHandler):
    server: Endpoint
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 30  # This applies until the peer has sent the secret.

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_GET(self) -> None:
        if self._admit() is not None:
            self._send(HTTPStatus.METHOD_NOT_ALLOWED, Allow="POST")

    do_DELETE = do_GET

    def do_POST(self) -> None:
        if (body := self._admit()) is None:
            return
        try:
            message = json.loads(body)
        except (ValueError, RecursionError):
            return self._refuse(mcp.RpcError(mcp.PARSE_ERROR, "The body is not JSON."))
        if not isinstance(message, dict) or not isinstance(params := message.get("params") or {}, dict):
            return self._refuse(mcp.RpcError(mcp.INVALID_REQUEST, "The body is not one JSON-RPC message."))
        try:
            mcp.check_version(self.headers.get("MCP-Protocol-Version"))
        except mcp.RpcError as error:
            return self._refuse(error, message.get("id"))
        if message.get("method") == "notifications/cancelled":
            self.server.calls.get(self._key(params.get("requestId")), lambda: None)()
        if "id" not in message or "method" not in message:
            return self._send(HTTPStatus.ACCEPTED)
        reply = {"jsonrpc": "2.0", "id": message["id"]}
        entry = unquote(self.path.rpartition("/")[2])
        if message["method"] == "tools/list" and (listed := self.server.listings.get(entry)):
            tools = listed(self.headers.get("Mcp-Session-Id", ""))
            return self._send(HTTPStatus.OK, reply | {"result": {"tools": tools}})
        offers = self.server.entries.get(entry, dict)()
        try:
            result = mcp.answer(message["method"], params, offers, resources=self.server.resources)
        except mcp.RpcError as error:
            return self._send(HTTPStatus.OK, reply | {"error": error.body})
        if isinstance(result, mcp.Pending):
            return self._await(reply, result)
        # Each client counts its requests from 0. A session's id tells its cancellations and listings apart.
        session = {"Mcp-Session-Id": secrets.token_hex(16)} if message["method"] == "initialize" else {}
        self._send(HTTPStatus.OK, reply | {"result": result}, **session)

    def _key(self, request_id: object) -> tuple[str, ...]:
        return self.path, self.headers.get("Mcp-Session-Id", ""), json.dumps(request_id)

    def _await(self, reply: dict[str, Any], call: mcp.Pending) -> None:
        """Reply when a call has ended. One that is cancelled gets a stream that ends with no reply."""
        key, over, cancelled = self._key(reply["id"]), threading.Event(), threading.Event()

        def cancel() -> None:
            cancelled.set()
            call.cancel()
            over.set()

        self.server.calls[key] = cancel
        call.outcome.add_done_callback(lambda _: over.set())
        try:
            streams = "text/event-stream" in self.headers.get("Accept", "")
            if over.wait(SOURCES.timing.tool_heartbeat if streams else None) and not cancelled.is_set():
                return self._send(HTTPStatus.OK, reply | {"result": call.result()})
            self._begin(HTTPStatus.OK, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
            while not over.is_set():
                self._chunk(": working\n\n")
                over.wait(SOURCES.timing.tool_heartbeat)
            if not cancelled.is_set():
                self._chunk(f"event: message\ndata: {json.dumps(reply | {'result': call.result()})}\n\n")
            self._chunk("")
        finally:
            self.server.calls.pop(key, None)

    def _admit(self) -> bytes | None:
        """Return the request's body, or None after refusing the request."""
        shown = self.headers.get("Authorization", "").encode()
        length = self.headers.get("Content-Length", "0")
        if self.headers.get("Origin", self.server.url) != self.server.url:  # A web page sent this request.
            status = HTTPStatus.FORBIDDEN
        elif not hmac.compare_digest(shown, f"Bearer {self.server.secret}".encode()):
            status = HTTPStatus.UNAUTHORIZED
        elif "Transfer-Encoding" in self.headers or not length.isdecimal():
            status = HTTPStatus.LENGTH_REQUIRED
        elif int(length) > MAX_BODY:
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        else:
            # Closing an idle connection could cross with the next call on it, and fail that call.
            self.connection.settimeout(None)
            return self.rfile.read(int(length))
        self._send(status, Connection="close")
        return None

    def _refuse(self, error: mcp.RpcError, id: object = None) -> None:
        self._send(HTTPStatus.BAD_REQUEST, {"jsonrpc": "2.0", "id": id, "error": error.body})

    def _send(self, status: HTTPStatus, message: object = None, **headers: str) -> None:
        body = b"" if message is None else json.dumps(message).encode()
        self._begin(status, {"Content-Type": "application/json", "Content-Length": str(len(body)), **headers})
        self.wfile.write(body)

    def _begin(self, status: HTTPStatus, headers: Mapping[str, str]) -> None:
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _chunk(self, text: str) -> None:
        self.wfile.write(f"{len(text):x}\r\n{text}\r\n".encode("ascii"))
