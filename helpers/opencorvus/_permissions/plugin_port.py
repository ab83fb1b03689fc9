"""The loopback port on which the plugin reaches this process: one connection, and one JSON line, for each question."""

from __future__ import annotations

import json
import socketserver
from collections.abc import Callable
from typing import TYPE_CHECKING

from .._values.wire import Json
from ..tools._host.mcp_server import Endpoint

if TYPE_CHECKING:
    from .._runtime import Runtime

_TOKEN_LINE = 100  # bytes


class Listener(Endpoint):
    """`responders` has, for each secret token, a function that waits for the answer to a message."""

    def __init__(self) -> None:
        self.responders: dict[str, Callable[[Json], Json]] = {}
        super().__init__()
        self.RequestHandlerClass = _Handler
        self.port = int(self.server_address[1])

    @staticmethod
    def of(runtime: Runtime) -> Listener:
        return runtime.open_per_client("hook listener", Listener)


class _Handler(socketserver.StreamRequestHandler):
    server: Listener
    disable_nagle_algorithm = True
    timeout = 30  # This limits each read and write, and not the hook.

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            if answer := self.server.responders.get(self.rfile.readline(_TOKEN_LINE).decode().strip()):
                self.wfile.write(json.dumps(answer(json.loads(self.rfile.readline()))).encode())
        finally:
            self.server.connections.discard(self.connection)
