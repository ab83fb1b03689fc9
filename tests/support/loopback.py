"""An HTTP server on a loopback socket, for the faults that a real server will not produce on demand."""

import json
import socket
import struct
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

PATIENCE = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.005)


class Exchange(BaseHTTPRequestHandler):
    """One request (`command`, `route`, `query`, `headers`, `body`), and the ways to answer it."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            super().handle()

    def log_message(self, *args):
        pass

    def do_GET(self):
        exchange = object.__new__(Exchange)  # the handler itself lives on for the connection's next request
        exchange.__dict__.update(self.__dict__)
        exchange.route, _, query = self.path.partition("?")
        exchange.query = dict(parse_qsl(query, keep_blank_values=True))
        exchange.body = self._body()
        exchange.hung_up = threading.Event()
        self.server.owner.answer(exchange)
        self.close_connection = exchange.close_connection

    do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    def _body(self):
        if self.headers.get("transfer-encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("content-length", 0)))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def _head(self, status, headers):
        lines = [f"HTTP/1.1 {status} X", *(f"{name}: {value}" for name, value in headers.items())]
        return "\r\n".join([*lines, "", ""]).encode()

    def reply(self, body=b"", status=200, headers=None):
        """Send bytes or text as they are, and anything else as JSON."""
        media = "text/plain" if isinstance(body, str | bytes) else "application/json"
        data = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
        self.wfile.write(
            self._head(status, {"content-type": media, "content-length": len(data), **(headers or {})}) + data
        )

    def start_stream(self):
        self.wfile.write(self._head(200, {"content-type": "text/event-stream", "transfer-encoding": "chunked"}))

    def send(self, *events):
        """Send each as a chunk: bytes as they are, and anything else as an event."""
        for event in events:
            data = event if isinstance(event, bytes) else f"data: {json.dumps(event, ensure_ascii=False)}\n\n".encode()
            self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def end_stream(self):
        self.wfile.write(b"0\r\n\r\n")

    def drop(self):
        """Close the connection once what was sent has gone."""
        self.close_connection = True

    def reset(self):
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.rfile.close()
        self.connection.close()
        self.close_connection = True

    def hold(self):
        """Say nothing until the client hangs up."""
        self.connection.settimeout(PATIENCE)
        with suppress(ConnectionError):
            self.connection.recv(1)
        self.hung_up.set()
        self.close_connection = True


def reply(*args, **kwargs):
    """A step that replies."""
    return lambda exchange: exchange.reply(*args, **kwargs)


def stream(*events, then=Exchange.hold):
    """A step that sends events."""

    def step(exchange):
        exchange.start_stream()
        exchange.send(*events)
        then(exchange)

    return step


class _Server(ThreadingHTTPServer):
    request_queue_size = 512
    block_on_close = False


class Loopback:
    """Answers the nth request with the nth step of its script. The last step repeats."""

    def __init__(self, *steps, port=0, tls=None):
        self.requests = []
        self._lock = threading.Lock()
        self.script(*steps)
        self._server = _Server(("127.0.0.1", port), Exchange)
        self._server.owner = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def script(self, *steps):
        self._steps = list(steps)

    def answer(self, exchange):
        with self._lock:
            self.requests.append(exchange)
            step = self._steps.pop(0) if len(self._steps) > 1 else self._steps[0]
        step(exchange)

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *exc_info):
        self.close()
