"""Sending a request: credentials, redirects, retries and network errors."""

from __future__ import annotations

import logging
import time
import warnings
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any

import httpx

from ..errors import NetworkError, OpenCorvusError, ProtocolViolationError, RequestTimeoutError, UnsupportedError
from . import replies, retry
from .detect import TRAITS, Kind
from .directory import has_percent_escape
from .headers import basic
from .io import IO
from .logs import log
from .outgoing import Outgoing
from .pacing import Pace
from .settings import Settings
from .wire import AsyncWire, Line, SyncWire, Wire

HTTPX_ERRORS = (httpx.HTTPError, httpx.StreamError, httpx.InvalidURL)
_MAX_REDIRECTS = 5


class Sender:
    """Sends the requests of a client and of all its `with_options` copies."""

    def __init__(self, io: IO, settings: Settings, inherited: Sender | None = None) -> None:
        """`inherited` is the sender of the process from which this one was forked."""
        self.io = io
        self.wire: Wire = AsyncWire(settings) if io.is_async else SyncWire(settings)
        self.kind: Kind | None = inherited.kind if inherited else settings.options.get("kind")
        self.version: str | None = inherited.version if inherited else None  # None until it is asked for
        self.closed = io.signal()
        self.pace = Pace(io)
        if inherited:
            self.wire.leave_parent(inherited.wire)
            if inherited.closed.is_set():
                self.closed.set()
        self.around_request: Callable[[Outgoing], AbstractAsyncContextManager[None]] = lambda request: nullcontext()
        self._base_url = settings.base_url
        self._lines: set[Line] = set()
        self._exposed = settings.url.scheme == "http" and not settings.is_loopback

    async def fetch(self, outgoing: Outgoing, settings: Settings, *, paced: bool = False) -> httpx.Response:
        """The response, of any status, with its body read. Tries again where that is safe."""
        operation = outgoing.operation
        is_read = operation.method in retry.READS
        line = Line() if operation.blocking else None
        timeout = {**settings.timeout, "read": None} if line else settings.timeout

        async def attempt() -> httpx.Response:
            async with (
                self.around_request(outgoing),  # first, so that a request that is held back takes no other's turn
                self.pace.turn(timeout["pool"]) if paced and not line else nullcontext(),
            ):
                response = await self._open(outgoing, settings, timeout, line)
                response = await self.read(outgoing, response, line, settings.max_response_size)
            if not retry.is_transient_status(response.status_code):
                self.pace.answered_at = time.monotonic()
            if is_read and retry.is_transient_status(response.status_code):
                raise retry.BusyReplyError(response)
            return response

        try:
            if line:
                self._lines.add(line)
            retries = settings.max_retries if outgoing.repeatable else 0
            safe = retry.is_transient if is_read else lambda error: isinstance(error, retry.UNSENT)
            return await retry.repeat(operation.id, attempt, retries=retries, sleep=self.closed.wait, when=safe)
        except retry.BusyReplyError as busy:
            return busy.response
        except HTTPX_ERRORS as error:
            raise self.network_error(outgoing, error) from error
        finally:
            if line:
                self._lines.discard(line)

    async def read(self, outgoing: Outgoing, response: httpx.Response, line: Line | None, cap: int) -> httpx.Response:
        """The response with its whole body, which may be `cap` bytes long."""
        name, headers = outgoing.operation.id, response.headers
        try:
            if replies.media_type(response) == "text/event-stream" and outgoing.operation.reply != "bytes":
                raise ProtocolViolationError(f"{name}: expected one reply but got an event stream")
            length = headers.get("content-length", "")
            if length.isdecimal() and int(length) <= cap and "content-encoding" not in headers:
                await self.wire.read(response, line)
                return response
            response = await self.wire.read_up_to(response, line or Line(), cap)
            if len(response.content) > cap:
                raise ProtocolViolationError(f"{name}: the reply is larger than max_response_size={cap} bytes")
            return response
        except BaseException:
            await self.wire.release(response)
            raise

    async def open(
        self, outgoing: Outgoing, settings: Settings, timeout: dict[str, float | None], line: Line | None
    ) -> httpx.Response:
        """One attempt, up to the response's headers. A refused token is renewed once. Raises httpx's errors."""
        async with self.around_request(outgoing):  # where a dialect can hold a request back
            return await self._open(outgoing, settings, timeout, line)

    async def _open(
        self, outgoing: Outgoing, settings: Settings, timeout: dict[str, float | None], line: Line | None
    ) -> httpx.Response:
        if TRAITS[self.kind].decodes_directory_twice and has_percent_escape(outgoing.directory):
            raise UnsupportedError(f"OpenCode misreads the % in {outgoing.directory!r}: rename the folder")
        headers, auth = outgoing.headers, settings.http_auth or httpx.USE_CLIENT_DEFAULT
        if "authorization" in headers:
            auth = httpx.Auth()
        elif settings.password:
            credentials = basic(settings.username or TRAITS[self.kind].user, settings.password)
            headers, auth = {**headers, "authorization": credentials}, httpx.Auth()
        elif token := settings.token:
            known = token._failure
            grant, auth = await token._current(self.io, known), httpx.Auth()
            response = await self._send(outgoing, headers | grant.header, auth, timeout, line)
            if response.status_code == 401:
                grant.expire()
            if response.status_code != 401 or not outgoing.repeatable:
                return response
            await self.wire.release(response)
            headers = headers | (await token._current(self.io, known)).header
        return await self._send(outgoing, headers, auth, timeout, line)

    async def _send(
        self, outgoing: Outgoing, headers: dict[str, str], auth: Any, timeout: dict[str, Any], line: Line | None
    ) -> httpx.Response:
        operation = outgoing.operation
        if self.closed.is_set() or (line and line.is_cut):
            raise OpenCorvusError(f"{operation.id}: the client is closed")
        client = self.wire.client(line)
        try:
            url = httpx.URL(outgoing.url)
        except httpx.InvalidURL as error:
            raise ValueError(f"{operation.id}: {error}") from None
        request = client.build_request(
            operation.method, url, headers=headers, content=outgoing.content, extensions={"timeout": timeout}
        )
        if client.params:  # httpx lets a client's own parameters replace the whole query
            request.url = request.url.copy_merge_params(url.params)
        if self._exposed and ("authorization" in request.headers or isinstance(auth, httpx.Auth) or client.auth):
            self._exposed = False
            warnings.warn(f"Credentials go to {self._base_url} over plain HTTP, unencrypted: use https", stacklevel=2)

        for redirects in range(_MAX_REDIRECTS + 1):
            start = time.monotonic()
            try:
                response = await self.wire.send(client, request, auth, line)
            except HTTPX_ERRORS as error:
                log.debug("%s %s: %s", operation.method, outgoing.path, type(error).__name__)
                raise
            if log.isEnabledFor(logging.DEBUG):
                facts = response.status_code, (time.monotonic() - start) * 1000, replies.request_id(response) or "-"
                log.debug("%s %s: %d in %.0f ms, request %s", operation.method, outgoing.path, *facts)
            # Only within the origin: httpx would hand custom headers and the body to any other.
            follow = response.next_request
            if not follow or redirects == _MAX_REDIRECTS or not outgoing.repeatable or not _same(request, follow):
                break
            await self.wire.release(response)
            request = follow
        return response

    def network_error(self, outgoing: Outgoing, error: Exception) -> OpenCorvusError:
        """Our error for one of httpx's."""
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
        """Refuse new requests, end those that wait for a turn, and close the connections."""
        self.closed.set()
        for line in self._lines.copy():
            line.cut()
        await self.wire.close()


def _same(first: httpx.Request, second: httpx.Request) -> bool:
    return (first.method, first.url.scheme, first.url.netloc) == (second.method, second.url.scheme, second.url.netloc)
