"""What every helper is built on: a connection, the services that a client's helpers share, and closing them."""

from __future__ import annotations

import threading
from collections.abc import Awaitable, Callable, Hashable
from contextlib import AsyncExitStack
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, Unpack
from weakref import WeakValueDictionary

import httpx

from opencorvus_api.runtime import Call, StreamOptions

from ._core import checks
from ._core.connection import Connection
from ._core.forks import PerProcess
from ._core.io import IO
from ._core.logs import follow_environment
from ._core.requesters import AsyncRequester
from ._core.settings import ClientOptions, CopyOptions, Settings, with_defaults
from ._core.sources import SOURCES

if TYPE_CHECKING:
    from pathlib import Path

    from opencorvus_api.namespaces import AsyncApi

    from ._core.subscription import Subscription
    from ._values.wire import Approvals

T = TypeVar("T")


class Vet(Protocol):
    """Knows the config that the SDK started a server with."""

    def check(self, directory: str | None, reported: dict[str, Any], /) -> None:
        """Raise if a project's config has rules that the server was not started for."""

    def excuses(self, agent: str, rule: dict[str, Any], /) -> bool:
        """Whether the caller's own config has this `allow` rule."""


class OwnedServer(Protocol):
    """What the transport needs of a server process."""

    @property
    def url(self) -> str: ...
    @property
    def pid(self) -> int: ...
    @property
    def returncode(self) -> int | None: ...
    async def _stop(self, io: IO) -> None: ...


class _Services:
    """The helpers' state in one process. A forked child starts with none, and so ends nothing of its parent's."""

    def __init__(self) -> None:
        self.values: dict[Hashable, Any] = {}
        self.by_identity: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self.closers: list[Callable[[], Awaitable[object]]] = []
        self.first_closers: list[Callable[[], Awaitable[object]]] = []
        self.project_closers: dict[str | None, list[Callable[[], Awaitable[object]]]] = {}
        self.closing = False
        self.lock = threading.RLock()


class _Common:
    """What a client shares with its `with_options` copies."""

    def __init__(self) -> None:
        self.process: OwnedServer | None = None
        self.approvals: Approvals | None = SOURCES.assumed_approvals
        self.vet: Vet | None = None
        self.owners_folder: Path | None = None
        self.admit: Callable[[str], None] | None = None
        self.services = PerProcess(_Services)


class Runtime(Connection):
    """A client without its sync or async surface."""

    def __init__(self, io: IO, settings: Settings, original: Runtime | None = None) -> None:
        super().__init__(io, settings, original)
        self.policy = settings.options.get("policy")
        self.on_approval = settings.options.get("on_approval")
        self.on_question = settings.options.get("on_question")
        self.before_tool = settings.options.get("before_tool")
        self.after_tool = settings.options.get("after_tool")
        self.tool_url = settings.options.get("tool_url")
        self.tool_bind = settings.options.get("tool_bind")
        self.tracks_changes = settings.options.get("track_changes", True)
        self.is_copy = original is not None
        self._common: _Common = original._common if original else _Common()
        self._in_use: PerProcess[dict[Hashable, object]] = PerProcess(dict)

    @classmethod
    def connect(cls, io: IO, base_url: str | httpx.URL | None = None, **options: Unpack[ClientOptions]) -> Runtime:
        """A runtime from a client's options. It sends nothing yet."""
        checks.names("the client", options, {"base_url", *ClientOptions.__optional_keys__})
        follow_environment()
        return cls(io, Settings(*with_defaults(base_url, options)))

    def with_options(self, **changes: Unpack[CopyOptions]) -> Runtime:
        """A runtime with other options, on the same connections and state."""
        copy = Runtime(self.io, self.settings.changed(changes), self)
        if self._common.admit and copy.directory and copy.directory != self.directory:
            self._common.admit(copy.directory)
        return copy

    @cached_property
    def api(self) -> AsyncApi:
        """The typed operations, for logic of either client. Unlike a client's own, they may detect the server."""
        from opencorvus_api.namespaces import AsyncApi

        return AsyncApi(AsyncRequester(self, for_helper=True))

    def subscribe(self, call: Call[T], options: StreamOptions) -> Subscription[T]:
        """An event stream for a helper."""
        from ._core.subscription import Subscription

        return Subscription(self, call, options, for_helper=True)

    @property
    def process(self) -> OwnedServer | None:
        """The server that this client owns."""
        return self._common.process

    @property
    def approvals(self) -> Approvals | None:
        """The server's policy, known when the SDK started it."""
        return self._common.approvals

    @property
    def is_own_server(self) -> bool:
        return self.approvals is not None

    @property
    def vet(self) -> Vet | None:
        """Raises if a project's own settings undo the approval policy that the SDK started the server with."""
        return self._common.vet

    @property
    def owners_folder(self) -> Path | None:
        """Where the plugin of a server that the SDK started looks for hooks, or None if it has no plugin."""
        return self._common.owners_folder

    def adopt(
        self,
        approvals: Approvals | None,
        process: OwnedServer | None = None,
        vet: Vet | None = None,
        owners_folder: Path | None = None,
        admit: Callable[[str], None] | None = None,
    ) -> None:
        """Record that the SDK started the server. With `process`, closing stops it.

        `admit` raises for a project that the server must not open.
        """
        if admit and self.directory and not process:
            admit(self.directory)
        self._common.approvals, self._common.process, self._common.vet = approvals, process, vet
        self._common.owners_folder, self._common.admit = owners_folder, admit

    def per_client(self, key: Hashable, factory: Callable[[], T]) -> T:
        """The value under `key` for the client and all its copies, which `factory` makes once in each process."""
        services = self._common.services()
        with services.lock:
            if key not in services.values:
                services.values[key] = factory()
            value: T = services.values[key]
            return value

    def per_identity(self, name: str, factory: Callable[[], T], scope: Hashable = None) -> T:
        """A service that makes requests, which only copies with the same `Settings.identity` and `scope` share.

        It is freed with the last such copy, so a copy for each web request leaves nothing behind.
        """
        services, key = self._common.services(), (name, scope, self.settings.identity)
        with services.lock:
            if (value := services.by_identity.get(key)) is None:
                value = services.by_identity[key] = factory()
            self._in_use()[name] = value
            found: T = value
            return found

    def on_close(self, callback: Callable[[], Awaitable[object]], *, first: bool = False) -> None:
        """Run `callback` when the client closes, while requests still work. `first` is for ending the work itself."""
        services = self._common.services()
        (services.first_closers if first else services.closers).append(callback)

    def on_leaving_project(self, callback: Callable[[], Awaitable[object]]) -> None:
        """Run `callback` when this project is released, or else when the client closes."""
        self._common.services().project_closers.setdefault(self.directory, []).append(callback)

    async def leave_project(self) -> None:
        """Run this project's callbacks, and free the `per_client` values whose keys end with its folder."""
        services = self._common.services()
        with services.lock:
            callbacks = services.project_closers.pop(self.directory, [])
            for key in [key for key in services.values if isinstance(key, tuple) and key[-1] == self.directory]:
                del services.values[key]
        for callback in reversed(callbacks):
            await callback()

    async def close(self) -> None:
        """Release everything, even if a step fails. A copy closes only the streams that it opened."""
        if self.is_copy:
            return await self.close_streams(opened_by=self)
        services = self._common.services()
        with services.lock:
            was_closing, services.closing = services.closing, True
        if was_closing:
            return
        async with AsyncExitStack() as stack:  # the last to be pushed runs first
            stack.push_async_callback(self.io.wait_for_jobs)
            if self.process:
                stack.push_async_callback(self.process._stop, self.io)
            stack.push_async_callback(self.sender.close)
            stack.push_async_callback(self.close_streams)
            for callback in chain(services.closers, *services.project_closers.values(), services.first_closers):
                stack.push_async_callback(callback)
