"""What both clients, and every helper, are built on."""

from __future__ import annotations

import os
import threading
from collections.abc import Awaitable, Callable, Hashable
from contextlib import AsyncExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar, Unpack
from weakref import WeakSet

import httpx

from opencorvus_api.runtime import AsyncEventStream, Call, StreamOptions

from ..errors import APIStatusError, AuthenticationError
from . import replies
from .concurrency import IO
from .directory import has_percent_escape
from .logs import follow_environment, log
from .outgoing import Outgoing, RequestOptions, free_call
from .requesters import AsyncRequester
from .sender import Sender
from .settings import ClientOptions, CopyOptions, Kind, Settings, check_names, with_defaults

if TYPE_CHECKING:
    from opencorvus_api.namespaces import AsyncApi

    from .subscription import Subscription

T = TypeVar("T")
Vet = Callable[[str | None, dict[str, Any]], None]  # takes a project and its config, and raises if it is unfit


class OwnedServer(Protocol):
    """What the transport needs of a server process."""

    @property
    def url(self) -> str: ...
    @property
    def pid(self) -> int: ...
    async def _stop(self, io: IO) -> None: ...


class _Common:
    """The state that a client shares with its `with_options` copies."""

    def __init__(self, io: IO, settings: Settings) -> None:
        self.sender = Sender(io, settings)
        self.process: OwnedServer | None = None
        self.approvals: Literal["ask", "allow"] | None = None
        self.vet: Vet | None = None
        self.subscriptions: WeakSet[Subscription[Any]] = WeakSet()
        self.values: dict[Hashable, Any] = {}
        self.callbacks: list[Callable[[], Awaitable[object]]] = []
        self.closing = False
        self.lock = threading.RLock()
        self.detecting = io.lock()


class Core:
    """A connection to one server, with one set of options."""

    def __init__(self, io: IO, settings: Settings, common: _Common | None = None) -> None:
        self.io = io
        self.settings = settings
        self.base_url = settings.base_url
        self.directory = settings.directory
        self.is_loopback = settings.is_loopback
        self.on_approval = settings.options.get("on_approval")
        self.on_question = settings.options.get("on_question")
        self.tool_url = settings.options.get("tool_url")
        self.tool_bind = settings.options.get("tool_bind")
        self.is_copy = common is not None
        self._common = common or _Common(io, settings)
        self.sender = self._common.sender
        if self.sender.kind is None and has_percent_escape(self.directory or ""):
            log.warning("OpenCode would misread the %% in %r: pass kind= to say which server this is", self.directory)

    @classmethod
    def connect(cls, io: IO, base_url: str | httpx.URL | None = None, **options: Unpack[ClientOptions]) -> Core:
        """A core from a client's options. It sends nothing yet."""
        check_names("the client", options, {"base_url", *ClientOptions.__optional_keys__})
        follow_environment()
        return cls(io, Settings(*with_defaults(base_url, options)))

    def __repr__(self) -> str:
        return f"Core({self.base_url!r})"

    def with_options(self, **changes: Unpack[CopyOptions]) -> Core:
        """A core with other options, on the same connections and state."""
        return Core(self.io, self.settings.changed(changes), self._common)

    @cached_property
    def api(self) -> AsyncApi:
        """The typed operations, for logic of either client. Unlike a client's own, they may detect the server."""
        from opencorvus_api.namespaces import AsyncApi

        return AsyncApi(AsyncRequester(self, for_helper=True))

    @property
    def process(self) -> OwnedServer | None:
        """The server that this client owns."""
        return self._common.process

    @property
    def approvals(self) -> Literal["ask", "allow"] | None:
        """The server's policy, known when the SDK started it."""
        return self._common.approvals

    @property
    def closed(self) -> bool:
        """Whether requests are refused. It is still False during the `on_close` callbacks."""
        return self.sender.closed.is_set()

    def adopt(
        self, approvals: Literal["ask", "allow"] | None, process: OwnedServer | None = None, vet: Vet | None = None
    ) -> None:
        """Record that the SDK started the server. With `process`, closing stops it."""
        self._common.approvals, self._common.process, self._common.vet = approvals, process, vet

    async def vet_project(self) -> None:
        """Raise if the project's own settings undo the approval policy that the SDK started the server with."""
        if vet := self._common.vet:
            vet(self.directory, await self.request("GET", "/config"))

    def shared(self, key: Hashable, factory: Callable[[], T]) -> T:
        """The client's value under `key`, which `factory` makes once."""
        with self._common.lock:
            if key not in self._common.values:
                self._common.values[key] = factory()
            value: T = self._common.values[key]
            return value

    def on_close(self, callback: Callable[[], Awaitable[object]]) -> None:
        """Run `callback` when the client closes, last in first out, while requests still work."""
        self._common.callbacks.append(callback)

    async def request(self, method: str, path: str, **options: Unpack[RequestOptions]) -> Any:
        """Plain JSON from any route, or None for an empty reply. Escape what you put into `path`."""
        call = free_call(method, path, options)
        await self.settle()
        response = await self.succeed(call)
        return replies.read_json(call.operation, response) if response.content else None

    async def request_as_given(self, method: str, path: str, **options: Unpack[RequestOptions]) -> Any:
        """A user's own request: it detects nothing, and its reply need not be JSON."""
        call = free_call(method, path, options)
        return replies.free_value(call.operation, await self.succeed(call))

    def stream(self, call: Call[T], options: StreamOptions) -> AsyncEventStream[T]:
        """The events of a hand-built call, for logic of either client."""
        return AsyncRequester(self, for_helper=True).stream(call, options)

    async def succeed(self, call: Call[Any]) -> httpx.Response:
        """The response to a call, or the error for its status."""
        response = await self.sender.fetch(Outgoing(call, self.settings), self.settings)
        if error := self.failure(call, response):
            raise error
        return response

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
        # OpenCode accepts any directory, and fails later with no reason. It may be in a container, with its own files.
        directory = request.url.params.get("directory")
        local_opencode = self.is_loopback and self.sender.kind == "opencode"
        if status == 500 and local_opencode and directory and not os.path.isdir(directory):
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
            async with self._common.detecting:
                return self.sender.kind or (await self.health())[0]
        return self.sender.kind

    async def health(self) -> tuple[Kind, dict[str, Any]]:
        """The server's health report, and the kind of server that it shows."""
        call = free_call("GET", "/global/health", {"query": {"directory": None}})
        try:
            response = await self.succeed(call)
        except AuthenticationError:
            if not self._guesses_user:
                raise
            response = await self.with_options(username="opencode").succeed(call)
        report = replies.read_json(call.operation, response)
        if not isinstance(report, dict) or "healthy" not in report:
            raise replies.violation(call.operation, response, "this is neither an OpenCorvus nor an OpenCode server")
        kind: Kind = "opencorvus" if "paths" in report else "opencode"
        self.sender.kind = self.sender.kind or kind
        return kind, report

    def subscribe(self, call: Call[T], options: StreamOptions, *, for_helper: bool = False) -> Subscription[T]:
        from .subscription import Subscription

        subscription = Subscription(self, call, options, for_helper=for_helper)
        with self._common.lock:
            self._common.subscriptions.add(subscription)
        return subscription

    def subscriptions(self) -> list[Subscription[Any]]:
        """The event streams that are not closed."""
        with self._common.lock:
            return [subscription for subscription in self._common.subscriptions if not subscription.closed]

    async def close_streams(self, opened_by: Core | None = None) -> None:
        async with AsyncExitStack() as stack:  # a failing callback must not leave the others open
            for subscription in self.subscriptions():
                if opened_by in (None, subscription.core):
                    stack.push_async_callback(subscription.close)

    async def close(self) -> None:
        """Release everything, even if a step fails. A copy closes only the streams that it opened."""
        if self.is_copy:
            return await self.close_streams(opened_by=self)
        common = self._common
        with common.lock:
            was_closing, common.closing = common.closing, True
        if was_closing:
            return
        async with AsyncExitStack() as stack:
            if common.process:
                stack.push_async_callback(common.process._stop, self.io)
            stack.push_async_callback(self.sender.close)
            stack.push_async_callback(self.close_streams)
            for callback in common.callbacks:
                stack.push_async_callback(callback)
