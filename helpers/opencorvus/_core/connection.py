"""Makes calls to one server with one set of options, and finds out which server it is."""

from __future__ import annotations

import copy
import os
import threading
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext, suppress
from typing import Any, Protocol, Unpack
from weakref import WeakSet

import httpx

from opencorvus_api.runtime import Call, Operation

from ..errors import APIStatusError, AuthenticationError, NotFoundError, OpenCorvusError, ProtocolViolationError
from . import missing_routes, replies
from .detect import KIND_OF_LINE, ONLY_LINE, TRAITS, Kind, Line, Traits, line_of_report
from .forks import PerProcess
from .io import IO
from .logs import log
from .outgoing import Outgoing, RequestOptions, untyped_call, with_location
from .sender import Sender
from .settings import Settings, has_percent_escape
from .versions import add_to, caution

RequestWrapper = Callable[[Outgoing, float | None], AbstractAsyncContextManager[None]]
"""See `Connection.wrap_requests`."""

_UNKNOWN_SERVER = "this is neither an OpenCorvus nor an OpenCode server"
_STATUSES_OF_OTHER_VERSIONS = (400, 404, 405, 409, 422, 500)


class OpenStream(Protocol):
    """What a connection needs of an event stream in order to close it."""

    closed: bool
    connection: Connection

    async def close(self) -> None: ...


class _Shared:
    """The state that a connection and its copies share within one process."""

    def __init__(self, sender: Sender) -> None:
        self.sender = sender
        self.streams: WeakSet[OpenStream] = WeakSet()
        self.lock = threading.Lock()
        self.detecting = sender.io.lock()
        self.wrapper: RequestWrapper = lambda request, timeout: nullcontext()


def _shared_per_process(io: IO, settings: Settings) -> PerProcess[_Shared]:
    senders: list[Sender] = []

    def make() -> _Shared:
        senders.append(sender := Sender(io, settings, senders[-1] if senders else None))
        return _Shared(sender)

    return PerProcess(make)


class Connection:
    """Sends requests with one set of options. A copy uses the sockets of its `original`.

    Attributes:
        check_project: A function that raises for a project that a user's own call must not name, if there can be one.
        may_ask_version: Whether a failed call may make one more request, to name the server's version in its error.
    """

    def __init__(self, io: IO, settings: Settings, original: Connection | None = None) -> None:
        self.io = io
        self.settings = settings
        self.directory = settings.directory
        self.check_project: Callable[[str], None] | None = original.check_project if original else None
        self.may_ask_version: bool = original.may_ask_version if original else False
        self._shared: PerProcess[_Shared] = original._shared if original else _shared_per_process(io, settings)
        if self.sender.kind is None and has_percent_escape(self.directory or ""):
            log.warning("OpenCode would misread the %% in %r: pass kind= to say which server this is", self.directory)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.settings.base_url!r})"

    @property
    def sender(self) -> Sender:
        return self._shared().sender

    @property
    def traits(self) -> Traits:
        return TRAITS[self.sender.line or self.sender.kind]

    @property
    def closed(self) -> bool:
        """Whether requests are refused. It is still False while a closing client ends its work."""
        return self.sender.closed.is_set()

    def wrap_requests(self, wrapper: RequestWrapper) -> None:
        """Run each later request of this connection and its copies inside `async with wrapper(request, timeout)`.

        The wrapper may delay a request, or refuse it by raising. The block covers all the retries of a call. For a
        stream or a download, it covers each attempt until the headers arrive.

        `timeout` is the request's read timeout in seconds. A wrapper that cannot let the request go within that time
        must raise `RequestTimeoutError`. It is None for a request without a read timeout, and for a helper's request,
        because a helper has time limits of its own.

        There is one wrapper at a time, and a forked child starts with none.
        """
        self._shared().wrapper = wrapper

    def wrapped(self, request: Outgoing, *, for_helper: bool) -> AbstractAsyncContextManager[None]:
        """Return the context in which a request must be sent. See `wrap_requests`."""
        if self.check_project and not for_helper and request.directory not in ("", self.settings.directory):
            self.check_project(request.directory)
        timeout = None if for_helper or request.operation.blocking else self.settings.timeout["read"]
        return self._shared().wrapper(request, timeout)

    async def fetch_json(self, call: Call[Any]) -> Any:
        """Make a helper's call, and return its reply as plain JSON, or None if the reply is empty."""
        response = await self.succeed(call, for_helper=True, limited=True)
        if not response.content:
            return None
        return replies.unwrap(call.operation, response, replies.read_json(call.operation, response))

    async def request_as_given(self, method: str, path: str, **options: Unpack[RequestOptions]) -> Any:
        """Make a user's own request. It does not detect the server, and its reply need not be JSON."""
        call = with_location(untyped_call(method, path, options), self.settings)
        return replies.untyped_value(call.operation, await self.succeed(call))

    async def fetch(self, call: Call[Any], *, for_helper: bool = False, limited: bool = False) -> httpx.Response:
        """Return the response to a call, whatever its status. A helper's call may first detect the server."""
        if for_helper:
            await self.settle()
        request = Outgoing(call, self.settings)
        await self.check_server_has(call.operation)
        async with self.wrapped(request, for_helper=for_helper):
            response = await self.sender.fetch(request, self.settings, limited=limited)
        await self.check_route_was_found(call.operation, response)
        return response

    async def check_server_has(self, operation: Operation[Any]) -> None:
        """Raise `UnsupportedError` if the operation belongs to another server's API.

        An operation of OpenCode 2 detects the server first, because OpenCode 1 has other routes under the same paths.
        """
        line = await self.line() if operation.server == "opencode2" else self.sender.line
        if line and missing_routes.is_of_other_api(operation, line):
            raise missing_routes.unsupported(operation, line, self.sender.version)

    async def check_route_was_found(self, operation: Operation[Any], response: httpx.Response) -> None:
        """Raise `UnsupportedError` if the response is OpenCode's answer to a route that it lacks."""
        if not self.traits.html_for_missing_route or not missing_routes.may_be_missing(operation, response):
            return
        try:
            await self.health()  # This fails if a gateway answers in the server's place.
        except OpenCorvusError:
            return
        if self.sender.line and self.traits.html_for_missing_route:
            raise missing_routes.unsupported(operation, self.sender.line, self.sender.version)

    async def succeed(self, call: Call[Any], *, for_helper: bool = False, limited: bool = False) -> httpx.Response:
        """Return the response to a call, or raise the error for its status."""
        response = await self.fetch(call, for_helper=for_helper, limited=limited)
        if error := self.failure(call, response):
            if error.status_code in _STATUSES_OF_OTHER_VERSIONS:
                await self.name_version(error)
            raise error
        return response

    async def name_version(self, error: Exception, *, ask: bool = False) -> None:
        """Add a remark to an error if the SDK does not know the server's release.

        This asks the server for its version only if `ask` or `may_ask_version` is set.
        """
        sender = self.sender
        if sender.version is None and (ask or self.may_ask_version):
            sender.version = ""
            with suppress(OpenCorvusError):
                await Connection(self.io, self.settings.changed({"timeout": 5, "max_retries": 0}), self).health()
        if sender.kind and sender.version:
            add_to(error, caution(sender.kind, sender.version))

    def failure(self, call: Call[Any], response: httpx.Response) -> APIStatusError | None:
        """Return the error for a response's status, or None if the call succeeded."""
        status = response.status_code
        if 200 <= status < 300 or status in call.operation.empty_statuses:
            return None
        return replies.status_error(call.operation, response, self.settings.password, self._remedy(response))

    def _remedy(self, response: httpx.Response) -> str:
        """Say what to change in the client's options, where the server's own reason does not say."""
        status, request = response.status_code, response.request
        if status == 401 and self._guesses_user:
            return 'The user name was "opencorvus": for an OpenCode server, pass kind="opencode"'
        if status == 401 and "authorization" not in request.headers:
            return "No credentials were sent: pass password= or auth=, or set OPENCORVUS_SERVER_PASSWORD"
        if status == 401 and self.settings.password and "authorization" not in self.settings.headers:
            return "Check password= or OPENCORVUS_SERVER_PASSWORD, and the user name, which defaults to the kind"
        if status == 400 and "DirectoryRequiredError" in response.text:
            return "Give the client a directory="
        # This is only a hint, because a server on loopback may be in a container, with files of its own.
        directory = request.url.params.get("directory")
        unchecked = self.settings.is_loopback and self.traits.accepts_any_directory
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
        if self._guesses_user or has_percent_escape(self.directory or ""):
            await self.line()

    async def kind(self) -> Kind:
        """Return which server this is. Unless `kind=` was given, the first call asks the server."""
        if self.sender.kind is None:
            async with self._shared().detecting:
                return self.sender.kind or (await self.health())[0]
        return self.sender.kind

    async def line(self) -> Line:
        """Return which line of servers this is. The first call asks the server, unless the SDK knows already."""
        if line := ONLY_LINE.get(await self.kind()):
            return line
        if self.sender.line is None:
            async with self._shared().detecting:
                if self.sender.line is None:
                    await self.health()
        return "opencode2" if self.sender.line == "opencode2" else "opencode1"

    async def health(self) -> tuple[Kind, dict[str, Any]]:
        """Ask the server for its health report, and return its kind together with the report."""
        from opencorvus_api.api.global_.health import OPERATION

        sender = self.sender
        if sender.line == "opencode2":
            line, report = await self._opencode2_health()
        else:
            call = _for_any_server(OPERATION)
            response = await self._succeed_as_either_user(call)
            try:
                report = replies.read_json(call.operation, response)
                if not isinstance(report, dict) or "healthy" not in report:
                    raise replies.violation(call.operation, response, _UNKNOWN_SERVER)
                line = line_of_report(report)
            except ProtocolViolationError as error:
                if replies.media_type(response) != "text/html":  # OpenCode 2 answers with its web page.
                    raise
                try:
                    line, report = await self._opencode2_health()
                except (NotFoundError, ProtocolViolationError):
                    raise error from None
        sender.line, sender.version = line, str(report.get("version", ""))
        sender.kind = sender.kind or KIND_OF_LINE[line]
        return KIND_OF_LINE[line], report

    async def _opencode2_health(self) -> tuple[Line, dict[str, Any]]:
        from opencode_api.api.server.info import OPERATION

        call = _for_any_server(OPERATION)
        response = await self._succeed_as_either_user(call)
        report = replies.read_json(call.operation, response)
        if not isinstance(report, dict) or not report.keys() >= {"version", "pid"}:
            raise replies.violation(call.operation, response, _UNKNOWN_SERVER)
        return "opencode2", report | {"healthy": True}

    async def _succeed_as_either_user(self, call: Call[Any]) -> httpx.Response:
        try:
            return await self.succeed(call)
        except AuthenticationError:
            if not self._guesses_user:
                raise
        as_opencode = self.settings.changed({"username": TRAITS["opencode"].user})
        return await Connection(self.io, as_opencode, self).succeed(call)

    def track(self, stream: OpenStream) -> None:
        shared = self._shared()
        with shared.lock:
            shared.streams.add(stream)

    def open_streams(self) -> list[OpenStream]:
        shared = self._shared()
        with shared.lock:
            return [stream for stream in shared.streams if not stream.closed]

    async def close_streams(self, opened_by: Connection | None = None) -> None:
        async with AsyncExitStack() as stack:  # A failing callback must not leave the other streams open.
            for stream in self.open_streams():
                if opened_by in (None, stream.connection):
                    stack.push_async_callback(stream.close)


def _for_any_server(operation: Operation[Any]) -> Call[Any]:
    """Make a call that is sent whichever server this is, since its reply is what tells the servers apart."""
    call = Call(copy.copy(operation))
    call.operation.server = None
    return call
