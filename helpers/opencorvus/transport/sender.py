"""Sending a request: credentials, redirects, retries and network errors."""

from __future__ import annotations

import logging
import time
import warnings
from typing import Any

import httpx

from ..errors import NetworkError, OpenCorvusError, ProtocolViolationError, RequestTimeoutError, UnsupportedError
from . import replies, retry
from .concurrency import IO
from .directory import has_percent_escape
from .logs import log
from .outgoing import Outgoing
from .settings import Kind, Settings, basic
from .wire import AsyncWire, Line, SyncWire

HTTPX_ERRORS = (httpx.HTTPError, httpx.StreamError, httpx.InvalidURL)
_MAX_REDIRECTS = 5


class Sender:
    """Sends the requests of a client and of all its `with_options` copies."""

    def __init__(self, io: IO, settings: Settings) -> None:
        self.io = io
        self.wire = AsyncWire(settings) if io.is_async else SyncWire(settings)
        self.kind: Kind | None = settings.options.get("kind")
        self.closed = io.signal()
        self._base_url = settings.base_url
        self._lines: set[Line] = set()
        self._exposed = settings.url.scheme == "http" and not settings.is_loopback

    async def fetch(self, outgoing: Outgoing, settings: Settings) -> httpx.Response:
        """The response, of any status, with its body read. Tries again where that is safe."""
        operation = outgoing.operation
        is_read = operation.method in retry.READS
        line = Line() if operation.blocking else None
        timeout = {**settings.timeout, "read": None} if line else settings.timeout
        failures = 0
        try:
            if line:
                self._lines.add(line)
            while True:
                may_retry = outgoing.repeatable and failures < settings.max_retries
                asked = None
                try:
                    response = await self.open(outgoing, settings, timeout, line)
                    await self._read(outgoing, response, line)
                except HTTPX_ERRORS as error:
                    if not (may_retry and isinstance(error, retry.TRANSIENT_FAILURES if is_read else retry.UNSENT)):
                        raise self.network_error(outgoing, error) from error
                else:
                    if not (may_retry and is_read and response.status_code in retry.TRANSIENT_STATUSES):
                        return response
                    asked = retry.retry_after(response.headers)
                failures += 1
                wait = retry.delay(failures, asked)
                log.info("%s: retry %d of %d in %.2f s", operation.id, failures, settings.max_retries, wait)
                await self.closed.wait(wait)
        finally:
            if line:
                self._lines.discard(line)

    async def _read(self, outgoing: Outgoing, response: httpx.Response, line: Line | None) -> None:
        try:
            if replies.media_type(response) == "text/event-stream" and outgoing.operation.reply != "bytes":
                raise ProtocolViolationError(f"{outgoing.operation.id}: expected one reply but got an event stream")
            await self.wire.read(response, line)
        except BaseException:
            await self.wire.release(response)
            raise

    async def open(
        self, outgoing: Outgoing, settings: Settings, timeout: dict[str, float | None], line: Line | None
    ) -> httpx.Response:
        """One attempt, up to the response's headers. A refused token is renewed once. Raises httpx's errors."""
        if self.kind == "opencode" and has_percent_escape(outgoing.directory):
            # OpenCode percent-decodes the directory twice, and escaping it twice breaks prompts.
            raise UnsupportedError(f"OpenCode misreads the % in {outgoing.directory!r}: rename the folder")
        headers, auth = outgoing.headers, settings.http_auth or httpx.USE_CLIENT_DEFAULT
        if "authorization" in headers:
            auth = httpx.Auth()
        elif settings.password:
            credentials = basic(settings.username or self.kind or "opencorvus", settings.password)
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
