"""The httpx clients that own the sockets. Only this file uses httpx differently for sync and async code."""

from __future__ import annotations

import socket
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import httpx

from ..errors import UnsupportedError
from ..meta import SDK_VERSION
from .settings import Settings

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")

# The pool has no limit, so that nothing waits behind a slow call. It closes idle connections before a server does.
_POOLED = httpx.Limits(max_connections=None, max_keepalive_connections=None, keepalive_expiry=4.0)
_SINGLE_USE = httpx.Limits(max_connections=None, max_keepalive_connections=0)


class AbortHandle:
    """Lets another thread or task abort a long request, such as a stream or a prompt."""

    def __init__(self) -> None:
        self.is_aborted = False
        self.socket: socket.socket | None = None
        self.task: asyncio.Task[Any] | None = None

    def abort(self) -> None:
        was_aborted, self.is_aborted = self.is_aborted, True
        if self.task and not was_aborted:
            from .io_asyncio import cancel

            cancel(self.task)
        elif self.socket:
            # Closing a socket does not wake a thread that reads from it. The plain method leaves TLS state alone.
            with suppress(OSError):
                socket.socket.shutdown(self.socket, socket.SHUT_RDWR)

    def attach(self, network_stream: Any) -> None:
        self.socket = network_stream.get_extra_info("socket")
        if self.is_aborted:
            self.abort()

    def trace(self, event: str, info: dict[str, Any]) -> None:
        if event.endswith((".connect_tcp.complete", ".connect_unix_socket.complete", ".start_tls.complete")):
            _enable_keepalive(info["return_value"])
            self.attach(info["return_value"])
        elif event.startswith("http2.") or event.endswith(".response_closed.started"):
            self.socket = None  # Other requests may now use this socket.


def _enable_keepalive(network_stream: Any) -> None:
    """Make TCP detect a peer that has gone, because a prompt has no read timeout."""
    if (connection := network_stream.get_extra_info("socket")) is not None:
        with suppress(OSError):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            for name, value in (("TCP_KEEPIDLE", 60), ("TCP_KEEPALIVE", 60), ("TCP_KEEPINTVL", 15)):
                if hasattr(socket, name):
                    connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


class HttpClients:
    """The httpx clients behind one SDK client."""

    client_class: ClassVar[type[Any]]
    transport_class: ClassVar[type[Any]]

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._transport = settings.options.get("transport")
        self._borrowed = settings.options.get("http_client")
        if self._transport is not None and self._borrowed is not None:
            raise ValueError("transport and http_client cannot both be given: an httpx client has its own transport")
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
        self._tls: Any = None  # Plain HTTP leaves this None, which saves 20 ms of loading certificates.

    def client(self, handle: AbortHandle | None) -> Any:
        """Return the httpx client for a request.

        A long request gets a new connection outside the pool. So it cannot hold up a short call, and a prompt
        is never sent on a kept-alive connection that the server has just dropped.
        """
        if self._refusal:
            raise UnsupportedError(self._refusal)
        self._used = True
        pooled = self._pool()
        if handle is None or self._transport is not None or self._borrowed is not None:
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

    def inherit(self, parent: HttpClients) -> None:
        """After a fork, keep the parent's cookies, and refuse a transport of the caller's that the parent has used."""
        self._cookies, self._used = parent._cookies, parent._used
        given = self._borrowed or self._transport
        if parent._used and given is not None and not isinstance(given, httpx.MockTransport):
            self._refusal = (
                f"the {type(given).__name__} that this client was given may hold connections of the process "
                "from which this one was forked: make it and the client after the fork"
            )

    def _new(self, **options: Any) -> Any:
        headers = {"user-agent": f"opencorvus-sdk/{SDK_VERSION}"}
        return self.client_class(headers=headers, verify=self._tls, trust_env=not self._settings.is_loopback, **options)

    async def send(self, client: Any, request: httpx.Request, auth: Any, handle: AbortHandle | None) -> httpx.Response:
        """Send a request, and return once the headers of its response are in."""
        raise NotImplementedError

    async def read(self, response: httpx.Response, handle: AbortHandle | None) -> None:
        raise NotImplementedError

    def chunks(self, response: httpx.Response, handle: AbortHandle) -> Callable[[], Awaitable[bytes]]:
        """Return a function that reads the next piece of the body, and returns b"" at the end."""
        raise NotImplementedError

    async def read_up_to(self, response: httpx.Response, handle: AbortHandle, max_size: int) -> httpx.Response:
        """Return a copy of the response with its body. Reading stops once the body is longer than `max_size`."""
        read, pieces, size = self.chunks(response, handle), [], 0
        while size <= max_size and (piece := await read()):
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


class SyncHttpClients(HttpClients):
    client_class = httpx.Client
    transport_class = httpx.BaseTransport

    async def send(self, client: Any, request: httpx.Request, auth: Any, handle: AbortHandle | None) -> httpx.Response:
        if handle:
            request.extensions["trace"] = handle.trace
        response: httpx.Response = client.send(request, stream=True, auth=auth, follow_redirects=False)
        if handle and response.http_version != "HTTP/2" and (stream := response.extensions.get("network_stream")):
            handle.attach(stream)  # A connection from the caller's pool was not traced when it opened.
        return response

    async def read(self, response: httpx.Response, handle: AbortHandle | None) -> None:
        response.read()

    def chunks(self, response: httpx.Response, handle: AbortHandle) -> Callable[[], Awaitable[bytes]]:
        pieces = response.iter_bytes()

        async def read() -> bytes:
            return next(pieces, b"")

        return read

    async def release(self, response: httpx.Response) -> None:
        response.close()

    async def close(self) -> None:
        if self._pooled is not None and self._borrowed is None:
            self._pooled.close()


class _BlockingBody(httpx.AsyncByteStream):
    """Reads a blocking request body, such as an open file, outside the event loop."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces

    async def __aiter__(self) -> AsyncIterator[bytes]:
        import asyncio

        while (piece := await asyncio.to_thread(next, self._pieces, None)) is not None:
            yield piece


class AsyncHttpClients(HttpClients):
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
        """Return this event loop's pool. Sockets belong to one loop, and a script may call `asyncio.run` often."""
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

    async def _abortable(self, handle: AbortHandle | None, step: Awaitable[T]) -> T:
        """Await a step. If the request is aborted, raise a network error and leave the task uncancelled."""
        if handle:
            handle.task = self._asyncio.current_task()
        try:
            return await step
        except self._tls_error as error:  # httpx converts this error only in its sync client.
            raise httpx.ReadError(str(error)) from error
        except self._asyncio.CancelledError:
            if handle and handle.is_aborted and handle.task and handle.task.uncancel() == 0:
                raise httpx.ReadError("the connection was closed on this side") from None
            raise
        finally:
            if handle:
                handle.task = None

    async def send(self, client: Any, request: httpx.Request, auth: Any, handle: AbortHandle | None) -> httpx.Response:
        if not isinstance(request.stream, httpx.AsyncByteStream):
            request.stream = _BlockingBody(iter(request.stream))
        if handle:
            request.extensions["trace"] = _trace_async
        sending: Awaitable[httpx.Response] = client.send(request, stream=True, auth=auth, follow_redirects=False)
        return await self._abortable(handle, sending)

    async def read(self, response: httpx.Response, handle: AbortHandle | None) -> None:
        await self._abortable(handle, response.aread())

    def chunks(self, response: httpx.Response, handle: AbortHandle) -> Callable[[], Awaitable[bytes]]:
        pieces = response.aiter_bytes()
        return lambda: self._abortable(handle, anext(pieces, b""))

    async def release(self, response: httpx.Response) -> None:
        await response.aclose()

    async def close(self) -> None:
        if self._pooled is not None and self._borrowed is None:
            await self._pool().aclose()


async def _trace_async(event: str, info: dict[str, Any]) -> None:
    if event.endswith(".connect_tcp.complete"):
        _enable_keepalive(info["return_value"])
