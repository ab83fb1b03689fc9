"""Sends a request, and handles its credentials, redirects, retries and network errors."""

from __future__ import annotations

import logging
import time
import warnings
from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

import httpx

from ..errors import NetworkError, OpenCorvusError, ProtocolViolationError, RequestTimeoutError, UnsupportedError
from . import replies, retry
from .detect import TRAITS, Kind, Line
from .http_clients import AbortHandle, AsyncHttpClients, HttpClients, SyncHttpClients
from .io import IO
from .logs import log
from .outgoing import Outgoing
from .settings import Settings, has_percent_escape
from .slots import Slots

HTTPX_ERRORS = (httpx.HTTPError, httpx.StreamError, httpx.InvalidURL)
_MAX_REDIRECTS = 5
_MAX_HELPER_REQUESTS = 32


class RequestLimiter:
    """Limits how many short requests helpers have open, so that any number of runs need few sockets.

    Attributes:
        answered_at: When the server itself last answered a request, by `time.monotonic()`.
    """

    def __init__(self, io: IO) -> None:
        self.answered_at = 0.0
        self._io = io
        self._slots = Slots(_MAX_HELPER_REQUESTS)

    @asynccontextmanager
    async def slot(self, timeout: float | None) -> AsyncIterator[None]:
        """Wait for a free slot. Give up if the server answers no other request for `timeout` seconds."""
        signal = self._io.signal()
        try:
            while not self._slots.ask(signal):
                since = time.monotonic()
                if not await signal.wait(timeout) and self.answered_at < since:
                    raise httpx.ConnectTimeout("the requests ahead of this one got no answer")
            yield
        finally:
            self._slots.release(signal)


class Sender:
    """Sends the requests of a client and of all its `with_options` copies."""

    def __init__(self, io: IO, settings: Settings, inherited: Sender | None = None) -> None:
        """`inherited` is the sender of the process from which this one was forked."""
        self.io = io
        self.http: HttpClients = AsyncHttpClients(settings) if io.is_async else SyncHttpClients(settings)
        self.kind: Kind | None = inherited.kind if inherited else settings.options.get("kind")
        self.line: Line | None = inherited.line if inherited else None
        self.version: str | None = inherited.version if inherited else None  # It is None until the SDK asks.
        self.closed = io.signal()
        self.limiter = RequestLimiter(io)
        if inherited:
            self.http.inherit(inherited.http)
            if inherited.closed.is_set():
                self.closed.set()
        self._base_url = settings.base_url
        self._long_requests: set[AbortHandle] = set()
        self._must_warn_of_plain_http = settings.url.scheme == "http" and not settings.is_loopback

    async def fetch(self, outgoing: Outgoing, settings: Settings, *, limited: bool = False) -> httpx.Response:
        """Return the response, of any status, with its body read. The request is retried where that is safe."""
        operation = outgoing.operation
        is_read = operation.method in retry.READS
        handle = AbortHandle() if operation.blocking else None
        timeout = {**settings.timeout, "read": None} if handle else settings.timeout

        async def attempt() -> httpx.Response:
            async with self.limiter.slot(timeout["pool"]) if limited and not handle else nullcontext():
                response = await self.open(outgoing, settings, timeout, handle)
                response = await self.read(outgoing, response, handle, settings.max_response_size)
            if not retry.is_transient_status(response.status_code):
                self.limiter.answered_at = time.monotonic()
            if is_read and retry.is_transient_status(response.status_code):
                raise retry.BusyReplyError(response)
            return response

        try:
            if handle:
                self._long_requests.add(handle)
            retries = settings.max_retries if outgoing.repeatable else 0
            safe = retry.is_transient if is_read else lambda error: isinstance(error, retry.UNSENT)
            return await retry.repeat(operation.id, attempt, retries=retries, sleep=self.closed.wait, when=safe)
        except retry.BusyReplyError as busy:
            return busy.response
        except HTTPX_ERRORS as error:
            raise self.network_error(outgoing, error) from error
        finally:
            if handle:
                self._long_requests.discard(handle)

    async def read(
        self, outgoing: Outgoing, response: httpx.Response, handle: AbortHandle | None, max_size: int
    ) -> httpx.Response:
        """Return the response with its whole body. Raise if the body is longer than `max_size` bytes."""
        name, headers = outgoing.operation.id, response.headers
        try:
            if replies.media_type(response) == "text/event-stream" and outgoing.operation.reply != "bytes":
                raise ProtocolViolationError(f"{name}: expected one reply but got an event stream")
            length = headers.get("content-length", "")
            if length.isdecimal() and int(length) <= max_size and "content-encoding" not in headers:
                await self.http.read(response, handle)
                return response
            response = await self.http.read_up_to(response, handle or AbortHandle(), max_size)
            if len(response.content) > max_size:
                raise ProtocolViolationError(f"{name}: the reply is larger than max_response_size={max_size} bytes")
            return response
        except BaseException:
            await self.http.release(response)
            raise

    async def open(
        self, outgoing: Outgoing, settings: Settings, timeout: dict[str, float | None], handle: AbortHandle | None
    ) -> httpx.Response:
        """Make one attempt, and return when the headers arrive. A refused token is renewed once.

        This raises httpx's errors, which `network_error` converts.
        """
        if TRAITS[self.line or self.kind].decodes_directory_twice and has_percent_escape(outgoing.directory):
            raise UnsupportedError(
                f"Cannot use the directory {outgoing.directory!r}: OpenCode would read the % in its name as a "
                "URL escape, and open another folder. Rename the folder"
            )
        headers, auth = outgoing.headers, settings.http_auth or httpx.USE_CLIENT_DEFAULT
        if "authorization" in headers:
            auth = httpx.Auth()
        elif settings.password:
            user = settings.username or TRAITS[self.kind].user
            credentials = "Basic " + b64encode(f"{user}:{settings.password}".encode()).decode()
            headers, auth = {**headers, "authorization": credentials}, httpx.Auth()
        elif token := settings.token:
            known = token._failure
            grant, auth = await token._current(self.io, known), httpx.Auth()
            response = await self._send(outgoing, headers | grant.header, auth, timeout, handle)
            if response.status_code == 401:
                grant.expire()
            if response.status_code != 401 or not outgoing.repeatable:
                return response
            await self.http.release(response)
            headers = headers | (await token._current(self.io, known)).header
        return await self._send(outgoing, headers, auth, timeout, handle)

    async def _send(
        self,
        outgoing: Outgoing,
        headers: dict[str, str],
        auth: Any,
        timeout: dict[str, Any],
        handle: AbortHandle | None,
    ) -> httpx.Response:
        operation = outgoing.operation
        if self.closed.is_set() or (handle and handle.is_aborted):
            raise OpenCorvusError(f"{operation.id}: the client is closed")
        client = self.http.client(handle)
        try:
            url = httpx.URL(outgoing.url)
        except httpx.InvalidURL as error:
            raise ValueError(f"{operation.id}: {error}") from None
        request = client.build_request(
            operation.method, url, headers=headers, content=outgoing.content, extensions={"timeout": timeout}
        )
        if client.params:  # httpx lets a client's own parameters replace the whole query.
            request.url = request.url.copy_merge_params(url.params)
        if self._must_warn_of_plain_http and (
            "authorization" in request.headers or isinstance(auth, httpx.Auth) or client.auth
        ):
            self._must_warn_of_plain_http = False
            warnings.warn(f"Credentials go to {self._base_url} over plain HTTP, unencrypted: use https", stacklevel=2)

        for redirects in range(_MAX_REDIRECTS + 1):
            start = time.monotonic()
            try:
                response = await self.http.send(client, request, auth, handle)
            except HTTPX_ERRORS as error:
                log.debug("%s %s: %s", operation.method, outgoing.path, type(error).__name__)
                raise
            if log.isEnabledFor(logging.DEBUG):
                facts = response.status_code, (time.monotonic() - start) * 1000, replies.request_id(response) or "-"
                log.debug("%s %s: %d in %.0f ms, request %s", operation.method, outgoing.path, *facts)
            # A redirect to another origin is not followed, because it would receive custom headers and the body.
            follow = response.next_request
            if (
                not follow
                or redirects == _MAX_REDIRECTS
                or not outgoing.repeatable
                or not _same_method_and_origin(request, follow)
            ):
                break
            await self.http.release(response)
            request = follow
        return response

    def network_error(self, outgoing: Outgoing, error: Exception) -> OpenCorvusError:
        """Convert an error of httpx's into one of the SDK's."""
        operation = outgoing.operation
        if isinstance(error, httpx.DecodingError):
            return ProtocolViolationError(f"{operation.id}: the reply could not be decompressed: {error}")
        # A local protocol error quotes the header that it refuses.
        detail = "" if isinstance(error, httpx.LocalProtocolError) else str(error)
        cause = f"{type(error).__name__}: {detail}" if detail else type(error).__name__
        if self.closed.is_set():
            problem = "the client was closed before the reply came"
        elif isinstance(error, httpx.PoolTimeout):
            problem = "every connection of the given transport or http_client is busy; raise its max_connections"
        elif isinstance(error, retry.UNSENT):
            problem = f"could not connect to {self._base_url} ({cause})"
        elif isinstance(error, httpx.TimeoutException):
            problem = f"{self._base_url} did not answer in time ({cause})"
        else:
            problem = f"the exchange with {self._base_url} broke off ({cause})"
        if operation.method not in retry.READS and not isinstance(error, retry.UNSENT):
            problem += "; the server may have acted on the request"
        kind = RequestTimeoutError if isinstance(error, httpx.TimeoutException) else NetworkError
        return kind(f"{operation.id}: {problem}")

    async def close(self) -> None:
        """Refuse new requests, abort the long ones, and close the connections."""
        self.closed.set()
        for handle in self._long_requests.copy():
            handle.abort()
        await self.http.close()


def _same_method_and_origin(first: httpx.Request, second: httpx.Request) -> bool:
    return (first.method, first.url.scheme, first.url.netloc) == (second.method, second.url.scheme, second.url.netloc)
