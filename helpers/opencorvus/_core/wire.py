"""Connections. This is the one place where the sync and the async client use httpx differently."""

from __future__ import annotations

import os
import socket
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import httpx

from ..errors import UnsupportedError
from ..meta import SDK_VERSION
from .settings import Settings

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")

# No cap, so that nothing queues behind a slow call. Idle connections go before a server's usual 5 s.
_POOLED = httpx.Limits(max_connections=None, max_keepalive_connections=None, keepalive_expiry=4.0)
_SINGLE_USE = httpx.Limits(max_connections=None, max_keepalive_connections=0)


class Line:
    """A long exchange, such as a stream or a prompt, which another thread or task can cut."""

    def __init__(self) -> None:
        self.is_cut = False
        self.socket: socket.socket | None = None
        self.task: asyncio.Task[Any] | None = None

    def cut(self) -> None:
        was_cut, self.is_cut = self.is_cut, True
        if self.task and not was_cut:
            from .io_asyncio import cancel

            cancel(self.task)
        elif self.socket:
            # Closing a socket does not wake a thread that reads from it. The plain method leaves TLS state alone.
            with suppress(OSError):
                socket.socket.shutdown(self.socket, socket.SHUT_RDWR)

    def hold(self, network_stream: Any) -> None:
        self.socket = network_stream.get_extra_info("socket")
        if self.is_cut:
            self.cut()

    def trace(self, event: str, info: dict[str, Any]) -> None:
        if event.endswith((".connect_tcp.complete", ".connect_unix_socket.complete", ".start_tls.complete")):
            _probe_when_idle(info["return_value"])
            self.hold(info["return_value"])
        elif event.startswith("http2.") or event.endswith(".response_closed.started"):
            self.socket = None  # other requests may use it


def _probe_when_idle(network_stream: Any) -> None:
    """Have TCP notice a vanished peer, since a prompt has no read timeout that would."""
    if (connection := network_stream.get_extra_info("socket")) is not None:
        with suppress(OSError):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            for name, value in (("TCP_KEEPIDLE", 60), ("TCP_KEEPALIVE", 60), ("TCP_KEEPINTVL", 15)):
                if hasattr(socket, name):
                    connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def _empty_pool(transport: Any) -> None:
    """Give httpx's transport a pool like its own but without connections, once in each process. No public call does."""
    old = transport._pool
    if getattr(old, "opencorvus_pid", None) != os.getpid():
        transport._pool = pool = copy(old)
        pool._connections, pool._requests, pool._optional_thread_lock = [], [], type(old._optional_thread_lock)()
        pool.opencorvus_pid, pool.opencorvus_inherited = os.getpid(), old  # freeing it would close the parent's sockets


class Wire:
    """The httpx clients behind one SDK client."""

    client_class: ClassVar[type[Any]]
    transport_class: ClassVar[type[Any]]

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._transport = settings.options.get("transport")
        self._borrowed = settings.options.get("http_client")
        if self._transport is not None and self._borrowed is not None:
            raise ValueError("give either transport or http_client: an httpx client has its own transport")
        for name, given, wanted in (
            ("transport", self._transport, self.transport_class),
            ("http_client", self._borrowed, self.client_class),
        ):
            if given is not None and not isinstance(given, wanted):
                raise TypeError(f"{name} must be an httpx.{wanted.__name__} here, not {type(given).__name__}")
        self._lock = threading.Lock()
        self._pooled: Any = self._borrowed
        self._cookies = httpx.Cookies().jar
        self._used = False
        self._refusal = ""
        self._tls: Any = None  # stays None for plain HTTP, where httpx would spend 20 ms or more on certificates

    def client(self, line: Line | None) -> Any:
        """The client for a request.

        A long exchange gets a new connection outside the pool. So it cannot hold up a short call, and a prompt
        never goes down a kept-alive connection that the server has just dropped.
        """
        if self._refusal:
            raise UnsupportedError(self._refusal)
        self._used = True
        pooled = self._pool()
        if line is None or self._transport is not None or self._borrowed is not None:
            return pooled
        return self._new(limits=_SINGLE_USE, cookies=self._cookies)

    def _pool(self) -> Any:
        if self._pooled is None:
            with self._lock:
                if self._pooled is None:
                    if self._settings.url.scheme == "https" and self._transport is None:
                        self._tls = httpx.create_ssl_context()
                    self._pooled = self._new(limits=_POOLED, transport=self._transport, cookies=self._cookies)
        return self._pooled

    def leave_parent(self, inherited: Wire) -> None:
        """After a fork, keep the caller's own transport from using the parent's sockets, or else refuse it."""
        self._cookies, self._used = inherited._cookies, inherited._used
        given = self._borrowed
        transports = [given._transport, *given._mounts.values()] if given is not None else [self._transport]
        for transport in filter(None, transports):
            if type(transport) in (httpx.HTTPTransport, httpx.AsyncHTTPTransport):
                _empty_pool(transport)
            elif inherited._used and not isinstance(transport, httpx.MockTransport):
                self._refusal = (
                    f"the {type(transport).__name__} that this client was given may hold connections of the process "
                    "from which this one was forked: make the transport and the client after the fork"
                )

    def _new(self, **options: Any) -> Any:
        headers = {"user-agent": f"opencorvus-sdk/{SDK_VERSION}"}
        return self.client_class(headers=headers, verify=self._tls, trust_env=not self._settings.is_loopback, **options)

    async def send(self, client: Any, request: httpx.Request, auth: Any, line: Line | None) -> httpx.Response:
        """Send a request, and return once the headers of its response are in."""
        raise NotImplementedError

    async def read(self, response: httpx.Response, line: Line | None) -> None:
        raise NotImplementedError

    def chunks(self, response: httpx.Response, line: Line) -> Callable[[], Awaitable[bytes]]:
        """A function that gives the body's next piece, and b"" at its end."""
        raise NotImplementedError

    async def read_up_to(self, response: httpx.Response, line: Line, cap: int) -> httpx.Response:
        """A copy of the response with its body, which is left unread once it is longer than `cap`."""
        read, pieces, size = self.chunks(response, line), [], 0
        while size <= cap and (piece := await read()):
            pieces.append(piece)
            size += len(piece)
        await self.release(response)
        headers = [(name, value) for name, value in response.headers.raw if name.lower() != b"content-encoding"]
        whole = httpx.Response(
            response.status_code, headers=headers, content=b"".join(pieces), request=response.request
        )
        whole.next_request = response.next_request
        return whole

    async def release(self, response: httpx.Response) -> None:
        raise NotImplementedError

    async def close(self) -> None:
        raise NotImplementedError


class SyncWire(Wire):
    client_class = httpx.Client
    transport_class = httpx.BaseTransport

    async def send(self, client: Any, request: httpx.Request, auth: Any, line: Line | None) -> httpx.Response:
        if line:
            request.extensions["trace"] = line.trace
        response: httpx.Response = client.send(request, stream=True, auth=auth, follow_redirects=False)
        if line and response.http_version != "HTTP/2" and (stream := response.extensions.get("network_stream")):
            line.hold(stream)  # a connection from the caller's pool was not traced when it opened
        return response

    async def read(self, response: httpx.Response, line: Line | None) -> None:
        response.read()

    def chunks(self, response: httpx.Response, line: Line) -> Callable[[], Awaitable[bytes]]:
        pieces = response.iter_bytes()

        async def read() -> bytes:
            return next(pieces, b"")

        return read

    async def release(self, response: httpx.Response) -> None:
        response.close()

    async def close(self) -> None:
        if self._pooled is not None and self._borrowed is None:
            self._pooled.close()


class _Offloaded(httpx.AsyncByteStream):
    """A blocking body, such as an open file, read off the event loop."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces

    async def __aiter__(self) -> AsyncIterator[bytes]:
        import asyncio

        while (piece := await asyncio.to_thread(next, self._pieces, None)) is not None:
            yield piece


class AsyncWire(Wire):
    client_class = httpx.AsyncClient
    transport_class = httpx.AsyncBaseTransport

    def __init__(self, settings: Settings) -> None:
        import asyncio
        import ssl

        super().__init__(settings)
        self._asyncio = asyncio
        self._tls_error = ssl.SSLError
        self._pools: dict[asyncio.AbstractEventLoop, Any] = {}

    def _pool(self) -> Any:
        """A pool for each event loop: connections die with theirs, and a script may call `asyncio.run` many times."""
        first = super()._pool()
        if self._transport is not None or self._borrowed is not None:
            return first
        loop = self._asyncio.get_running_loop()
        if loop not in self._pools:
            with self._lock:
                pool = self._new(limits=_POOLED, cookies=self._cookies) if self._pools else first
                self._pools = {other: kept for other, kept in self._pools.items() if not other.is_closed()}
                self._pools[loop] = pool
        return self._pools[loop]

    async def _on(self, line: Line | None, step: Awaitable[T]) -> T:
        """Await a step such that cutting the line ends it with a network error, and leaves the task uncancelled."""
        if line:
            line.task = self._asyncio.current_task()
        try:
            return await step
        except self._tls_error as error:  # which httpx maps only in its sync client
            raise httpx.ReadError(str(error)) from error
        except self._asyncio.CancelledError:
            if line and line.is_cut and line.task and line.task.uncancel() == 0:
                raise httpx.ReadError("the connection was closed on this side") from None
            raise
        finally:
            if line:
                line.task = None

    async def send(self, client: Any, request: httpx.Request, auth: Any, line: Line | None) -> httpx.Response:
        if not isinstance(request.stream, httpx.AsyncByteStream):
            request.stream = _Offloaded(iter(request.stream))
        if line:
            request.extensions["trace"] = _trace_async
        sending: Awaitable[httpx.Response] = client.send(request, stream=True, auth=auth, follow_redirects=False)
        return await self._on(line, sending)

    async def read(self, response: httpx.Response, line: Line | None) -> None:
        await self._on(line, response.aread())

    def chunks(self, response: httpx.Response, line: Line) -> Callable[[], Awaitable[bytes]]:
        pieces = response.aiter_bytes()
        return lambda: self._on(line, anext(pieces, b""))

    async def release(self, response: httpx.Response) -> None:
        await response.aclose()

    async def close(self) -> None:
        if self._pooled is not None and self._borrowed is None:
            await self._pool().aclose()


async def _trace_async(event: str, info: dict[str, Any]) -> None:
    if event.endswith(".connect_tcp.complete"):
        _probe_when_idle(info["return_value"])
