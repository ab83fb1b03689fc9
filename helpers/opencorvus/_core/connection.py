"""Requests to one server with one set of options: their replies, their errors, and which server it is."""

from __future__ import annotations

import os
import threading
from contextlib import AsyncExitStack, suppress
from typing import Any, Protocol, Unpack
from weakref import WeakSet

import httpx

from opencorvus_api.runtime import Call

from ..errors import APIStatusError, AuthenticationError, OpenCorvusError
from . import replies
from .detect import TRAITS, Kind, Traits, kind_of
from .directory import has_percent_escape
from .forks import PerProcess
from .io import IO
from .logs import log
from .outgoing import Outgoing, RequestOptions, free_call
from .sender import Sender
from .settings import Settings
from .versions import add_to, caution

_MAY_BE_THE_VERSION = (400, 404, 405, 409, 422, 500)


class OpenStream(Protocol):
    """What a connection needs of an event stream in order to close it."""

    closed: bool
    connection: Connection

    async def close(self) -> None: ...


class _Link:
    """What a client and its `with_options` copies share within one process."""

    def __init__(self, sender: Sender) -> None:
        self.sender = sender
        self.streams: WeakSet[OpenStream] = WeakSet()
        self.lock = threading.Lock()
        self.detecting = sender.io.lock()


def _links(io: IO, settings: Settings) -> PerProcess[_Link]:
    senders: list[Sender] = []

    def make() -> _Link:
        senders.append(sender := Sender(io, settings, senders[-1] if senders else None))
        return _Link(sender)

    return PerProcess(make)


class Connection:
    """Sends requests with one set of options. A copy uses the sockets of its `original`."""

    def __init__(self, io: IO, settings: Settings, original: Connection | None = None) -> None:
        self.io = io
        self.settings = settings
        self.base_url = settings.base_url
        self.directory = settings.directory
        self.is_loopback = settings.is_loopback
        self.may_ask_version: bool = original.may_ask_version if original else False
        self._link: PerProcess[_Link] = original._link if original else _links(io, settings)
        if self.sender.kind is None and has_percent_escape(self.directory or ""):
            log.warning("OpenCode would misread the %% in %r: pass kind= to say which server this is", self.directory)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.base_url!r})"

    @property
    def sender(self) -> Sender:
        return self._link().sender

    @property
    def traits(self) -> Traits:
        return TRAITS[self.sender.kind]

    @property
    def closed(self) -> bool:
        """Whether requests are refused. It is still False while the client winds its work down."""
        return self.sender.closed.is_set()

    async def fetch_json(self, call: Call[Any]) -> Any:
        """A helper's call, with its reply as plain JSON, or None if that is empty."""
        await self.settle()
        response = await self.succeed(call, paced=True)
        return replies.read_json(call.operation, response) if response.content else None

    async def request_as_given(self, method: str, path: str, **options: Unpack[RequestOptions]) -> Any:
        """A user's own request: it detects nothing, and its reply need not be JSON."""
        call = free_call(method, path, options)
        return replies.free_value(call.operation, await self.succeed(call))

    async def succeed(self, call: Call[Any], *, paced: bool = False) -> httpx.Response:
        """The response to a call, or the error for its status."""
        response = await self.sender.fetch(Outgoing(call, self.settings), self.settings, paced=paced)
        if error := self.failure(call, response):
            if error.status_code in _MAY_BE_THE_VERSION:
                await self.name_version(error)
            raise error
        return response

    async def name_version(self, error: Exception, *, ask: bool = False) -> None:
        """Say in an error that the server's release is not one that the SDK knows, if so.

        A raw call on somebody else's server makes no request of its own, so there the version must be known already.
        """
        sender = self.sender
        if sender.version is None and (ask or self.may_ask_version):
            sender.version = ""
            with suppress(OpenCorvusError):
                await Connection(self.io, self.settings.changed({"timeout": 5, "max_retries": 0}), self).health()
        if sender.kind and sender.version:
            add_to(error, caution(sender.kind, sender.version))

    def failure(self, call: Call[Any], response: httpx.Response) -> APIStatusError | None:
        """The error that a response's status stands for, if it stands for one."""
        status = response.status_code
        if 200 <= status < 300 or status in call.operation.empty_statuses:
            return None
        return replies.status_error(call.operation, response, self.settings.password, self._remedy(response))

    def _remedy(self, response: httpx.Response) -> str:
        """What to change in the client's options, where the server's own reason does not say."""
        status, request = response.status_code, response.request
        if status == 401 and self._guesses_user:
            return 'The user name was "opencorvus": for an OpenCode server, pass kind="opencode"'
        if status == 401 and "authorization" not in request.headers:
            return "No credentials were sent: pass password= or auth=, or set OPENCORVUS_SERVER_PASSWORD"
        if status == 401 and self.settings.password and "authorization" not in self.settings.headers:
            return "Check password= or OPENCORVUS_SERVER_PASSWORD, and the user name, which defaults to the kind"
        if status == 400 and "DirectoryRequiredError" in response.text:
            return "Give the client a directory="
        # Only a hint, since a server on loopback may be in a container, with files of its own.
        directory = request.url.params.get("directory")
        unchecked = self.is_loopback and self.traits.accepts_any_directory
        if status == 500 and unchecked and directory and not os.path.isdir(directory):
            return f"Check directory=: this machine has no folder {directory!r}"
        return ""

    @property
    def _guesses_user(self) -> bool:
        settings = self.settings
        named = self.sender.kind or settings.username or "authorization" in settings.headers
        return bool(settings.password) and not named

    async def settle(self) -> None:
        """Detect the server first, if a request would otherwise carry the wrong user or directory."""
        if self.sender.kind is None and (self._guesses_user or has_percent_escape(self.directory or "")):
            await self.kind()

    async def kind(self) -> Kind:
        """Which server this is: as given, or detected once."""
        if self.sender.kind is None:
            async with self._link().detecting:
                return self.sender.kind or (await self.health())[0]
        return self.sender.kind

    async def health(self) -> tuple[Kind, dict[str, Any]]:
        """The server's health report, and the kind of server that it shows."""
        from opencorvus_api.api.global_.health import OPERATION

        call = Call(OPERATION)
        try:
            response = await self.succeed(call)
        except AuthenticationError:
            if not self._guesses_user:
                raise
            response = await Connection(
                self.io, self.settings.changed({"username": TRAITS["opencode"].user}), self
            ).succeed(call)
        report = replies.read_json(call.operation, response)
        if not isinstance(report, dict) or "healthy" not in report:
            raise replies.violation(call.operation, response, "this is neither an OpenCorvus nor an OpenCode server")
        kind = kind_of(report)
        self.sender.kind, self.sender.version = self.sender.kind or kind, str(report.get("version", ""))
        return kind, report

    def track(self, stream: OpenStream) -> None:
        link = self._link()
        with link.lock:
            link.streams.add(stream)

    def open_streams(self) -> list[OpenStream]:
        link = self._link()
        with link.lock:
            return [stream for stream in link.streams if not stream.closed]

    async def close_streams(self, opened_by: Connection | None = None) -> None:
        async with AsyncExitStack() as stack:  # a failing callback must not leave the others open
            for stream in self.open_streams():
                if opened_by in (None, stream.connection):
                    stack.push_async_callback(stream.close)
