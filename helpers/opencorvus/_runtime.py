"""The state that every helper is built on: a connection, the agent options, and the services that helpers share."""

from __future__ import annotations

import threading
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from contextlib import AsyncExitStack
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, Unpack
from weakref import WeakValueDictionary

import attrs
import httpx

from opencorvus_api.runtime import Call, StreamOptions

from ._core import checks
from ._core.connection import Connection
from ._core.forks import PerProcess
from ._core.io import IO
from ._core.logs import follow_environment
from ._core.requesters import AsyncRequester
from ._core.settings import ConnectionOptions, Settings, with_defaults
from ._core.sources import SOURCES
from ._options import AgentOptions, ClientOptions, CopyOptions, agent_fields, split_options
from .errors import OpenCorvusError

if TYPE_CHECKING:
    from pathlib import Path

    from opencode_api.namespaces import AsyncApi as AsyncOpenCodeApi
    from opencorvus_api.namespaces import AsyncApi

    from ._core.detect import Kind, Line
    from ._core.streams import Subscription
    from ._server.launcher import ConfigCheck
    from ._server.options import Approvals
    from ._server.skipped import SkippedSetting

T = TypeVar("T")
Resource = TypeVar("Resource", bound="Closable")


class Closable(Protocol):
    def close(self) -> None: ...


class OwnedServer(Protocol):
    """A server process that stops when its client closes."""

    @property
    def url(self) -> str: ...
    @property
    def pid(self) -> int: ...
    @property
    def returncode(self) -> int | None: ...
    async def _stop(self, io: IO) -> None: ...


class CommandSandbox(Protocol):
    """The confinement of a server that this client owns. Its methods block."""

    def admit_command(
        self, project: Path, env: Mapping[str, str | None], hide: Iterable[Iterable[str]]
    ) -> tuple[str, dict[str, str]]: ...
    def unwritable(self, project: Path, paths: Iterable[Path]) -> list[Path]: ...


@attrs.frozen
class StartedServer:
    """What a client knows about a server because the SDK started it.

    Attributes:
        approvals: The `approvals=` option that the server was started with.
        config_check: The check for projects whose own settings could override `approvals`, if any can.
        registrations_folder: The folder in which the server's plugin looks for hooks, or None if it has no plugin.
        check_project: A function that raises for a project that the server must not open, if there can be one.
        caller_environment: The environment of the program that asked for the server, with its `env=` applied.
        is_shared: Whether it is the shared server, which another program may have started.
        line: The server's line, which the client then need not ask for.
        sandbox: The confinement of its commands, if it has one.
        skipped_settings: A blocking function that returns the settings which the server has found invalid so far.
    """

    approvals: Approvals
    config_check: ConfigCheck | None = None
    registrations_folder: Path | None = None
    check_project: Callable[[str], None] | None = None
    caller_environment: Mapping[str, str] | None = attrs.field(default=None, kw_only=True, repr=False)
    is_shared: bool = attrs.field(default=False, kw_only=True)
    line: Line | None = attrs.field(default=None, kw_only=True)
    sandbox: CommandSandbox | None = attrs.field(default=None, kw_only=True)
    skipped_settings: Callable[[], list[SkippedSetting]] = attrs.field(default=list, kw_only=True)


def _refuse_start_options(where: str, options: Mapping[str, object]) -> None:
    for name in ("confine", "trust_project"):
        if name in options:
            raise TypeError(
                f"{where} has no option {name}, because that takes effect when a server starts. Use "
                f"OpenCorvus.embedded({name}=...) on the machine that has the project. A server on another machine "
                "needs limits of its own, such as a container's"
            )


class _Services:
    """The helpers' state in one process. A forked child starts empty, so it closes nothing of its parent's."""

    def __init__(self) -> None:
        self.values: dict[Hashable, Any] = {}
        self.by_identity: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self.closers: list[Callable[[], Awaitable[object]]] = []
        self.first_closers: list[Callable[[], Awaitable[object]]] = []
        self.project_closers: dict[str | None, list[Callable[[], Awaitable[object]]]] = {}
        self.closing = False
        self.takes_closers = True
        self.lock = threading.RLock()

    async def run_closers(self) -> None:
        """Run `closers`, including those that a run has added while it was being stopped."""
        with self.lock:
            self.takes_closers = False
        async with AsyncExitStack() as stack:
            for callback in self.closers:
                stack.push_async_callback(callback)


class _Shared:
    """The state that a client shares with its `with_options` copies."""

    def __init__(self) -> None:
        self.process: OwnedServer | None = None
        self.server = StartedServer(SOURCES.assumed_approvals) if SOURCES.assumed_approvals else None
        self.services = PerProcess(_Services)


class Runtime:
    """The part of a client that is the same for sync and async code.

    Attributes:
        connection: It sends the requests.
        options: The client's defaults for agents.
        is_copy: Whether `with_options` made this runtime.
    """

    def __init__(self, connection: Connection, options: AgentOptions, original: Runtime | None = None) -> None:
        self.connection = connection
        self.options = options
        self.io = connection.io
        self.settings = connection.settings
        self.directory = connection.settings.directory
        self.is_copy = original is not None
        self._shared: _Shared = original._shared if original else _Shared()
        self._in_use: PerProcess[dict[Hashable, object]] = PerProcess(dict)
        connection.may_ask_version = self.started_by_sdk

    @classmethod
    def connect(cls, io: IO, base_url: str | httpx.URL | None = None, **options: Unpack[ClientOptions]) -> Runtime:
        """Make a runtime from a client's options. This sends no request."""
        _refuse_start_options("the client", options)
        checks.names("the client", options, {"base_url", *ClientOptions.__optional_keys__})
        follow_environment()
        for_connection, for_agents = split_options(options, ConnectionOptions.__optional_keys__)
        connection = Connection(io, Settings(*with_defaults(base_url, for_connection)))
        return cls(connection, AgentOptions(**agent_fields(for_agents)))

    def with_options(self, **changes: Unpack[CopyOptions]) -> Runtime:
        """Return a runtime with other options, which shares this one's sockets and services."""
        _refuse_start_options("with_options", changes)
        checks.names("with_options", changes, CopyOptions.__optional_keys__)
        for_connection, for_agents = split_options(changes, ConnectionOptions.__optional_keys__)
        connection = Connection(self.io, self.settings.changed(for_connection), self.connection)
        copy = Runtime(connection, attrs.evolve(self.options, **agent_fields(for_agents)), self)
        server = self._shared.server
        if server and server.check_project and copy.directory and copy.directory != self.directory:
            server.check_project(copy.directory)
        return copy

    async def kind(self) -> Kind:
        """Return which server this is. The first call may ask the server."""
        return await self.connection.kind()

    async def line(self) -> Line:
        """Return which line of servers this is. The first call may ask the server."""
        return await self.connection.line()

    @cached_property
    def api(self) -> AsyncApi:
        """The typed operations for helpers. Unlike a client's own operations, they may first detect the server."""
        from opencorvus_api.namespaces import AsyncApi

        return AsyncApi(AsyncRequester(self.connection, for_helper=True))

    @cached_property
    def opencode(self) -> AsyncOpenCodeApi:
        """OpenCode 2's typed operations for helpers. See `api`."""
        from opencode_api.namespaces import AsyncApi

        return AsyncApi(AsyncRequester(self.connection, for_helper=True))

    def subscribe(self, call: Call[T], options: StreamOptions) -> Subscription[T]:
        """Make an event stream for a helper."""
        from ._core.streams import Subscription

        return Subscription(self.connection, call, options, for_helper=True)

    @property
    def process(self) -> OwnedServer | None:
        """The server that this client owns, if it owns one."""
        return self._shared.process

    @property
    def started_by_sdk(self) -> bool:
        """Whether the SDK started the server. If it did, the server uses this machine's disk."""
        return self._shared.server is not None

    @property
    def approvals(self) -> Approvals | None:
        """The server's `approvals=` option, or None if the SDK did not start the server."""
        return self._shared.server.approvals if self._shared.server else None

    @property
    def config_check(self) -> ConfigCheck | None:
        """See `StartedServer.config_check`. It is None if the SDK did not start the server."""
        return self._shared.server.config_check if self._shared.server else None

    @property
    def registrations_folder(self) -> Path | None:
        """See `StartedServer.registrations_folder`. It is None if the SDK did not start the server."""
        return self._shared.server.registrations_folder if self._shared.server else None

    @property
    def sandbox(self) -> CommandSandbox | None:
        """See `StartedServer.sandbox`."""
        return self._shared.server.sandbox if self._shared.server else None

    @property
    def caller_environment(self) -> Mapping[str, str] | None:
        """See `StartedServer.caller_environment`. It is None if the SDK did not start the server."""
        return self._shared.server.caller_environment if self._shared.server else None

    def skipped_settings(self) -> list[SkippedSetting]:
        """See `StartedServer.skipped_settings`. It is empty if the SDK did not start the server."""
        return self._shared.server.skipped_settings() if self._shared.server else []

    @property
    def shares_server(self) -> bool:
        """Whether the server is the shared one."""
        return bool(self._shared.server and self._shared.server.is_shared)

    @property
    def accepts_no_approvals(self) -> bool:
        """Whether the user has said that the server need not ask for approvals."""
        return (self.approvals or self.options.approvals) == "allow"

    def adopt(self, server: StartedServer, process: OwnedServer | None = None) -> None:
        """Record that the SDK started the server. If `process` is given, closing the runtime stops it."""
        if server.check_project and self.directory and not process:
            server.check_project(self.directory)
        self._shared.server, self._shared.process = server, process
        self.connection.may_ask_version = True
        self.connection.check_project = server.check_project
        self.connection.sender.line = server.line

    def per_client(self, key: Hashable, factory: Callable[[], T]) -> T:
        """Return the value that the client and its copies share under `key`. `factory` makes it once per process."""
        services = self._shared.services()
        with services.lock:
            if key not in services.values:
                services.values[key] = factory()
            value: T = services.values[key]
            return value

    def per_identity(self, name: str, factory: Callable[[], T], scope: Hashable = None) -> T:
        """Return a service that makes requests.

        Copies share it only if they have the same project, credentials, tool address and `scope`. It is freed with
        the last such copy, so a program may make a copy for each web request.
        """
        services = self._shared.services()
        key = name, scope, self.settings.identity, self.options.tool_url, tuple(self.options.tool_bind or ())
        with services.lock:
            if (value := services.by_identity.get(key)) is None:
                value = services.by_identity[key] = factory()
            self._in_use()[name] = value
            found: T = value
            return found

    def open_per_client(self, key: Hashable, factory: Callable[[], Resource]) -> Resource:
        """`per_client` for a resource with a blocking `close`, which is called when the client closes."""
        services = self._shared.services()

        def open_resource() -> Resource:
            if not services.takes_closers:
                raise OpenCorvusError("cannot open a port: the client is closed")
            resource = factory()
            self.on_close(lambda: self.io.offload(resource.close))
            return resource

        return self.per_client(key, open_resource)

    def on_close(self, callback: Callable[[], Awaitable[object]], *, first: bool = False) -> None:
        """Run `callback` when the client closes, while requests still work. Those with `first` run before the rest."""
        services = self._shared.services()
        (services.first_closers if first else services.closers).append(callback)

    def on_leaving_project(self, callback: Callable[[], Awaitable[object]]) -> None:
        """Run `callback` when this project is released, or else when the client closes."""
        self._shared.services().project_closers.setdefault(self.directory, []).append(callback)

    async def leave_project(self) -> None:
        """Run this project's callbacks, and free the `per_client` values whose keys end with its folder."""
        services = self._shared.services()
        with services.lock:
            callbacks = services.project_closers.pop(self.directory, [])
            for key in [key for key in services.values if isinstance(key, tuple) and key[-1] == self.directory]:
                del services.values[key]
        for callback in reversed(callbacks):
            await callback()

    async def close(self) -> None:
        """Release everything, even if a step fails. A copy closes only the streams that it opened."""
        if self.is_copy:
            return await self.connection.close_streams(opened_by=self.connection)
        services = self._shared.services()
        with services.lock:
            was_closing, services.closing = services.closing, True
        if was_closing:
            return
        async with AsyncExitStack() as stack:  # The callback that is pushed last runs first.
            stack.push_async_callback(self.io.wait_for_jobs)
            if self.process:
                stack.push_async_callback(self.process._stop, self.io)
            stack.push_async_callback(self.connection.sender.close)
            stack.push_async_callback(self.connection.close_streams)
            stack.push_async_callback(services.run_closers)
            for callback in chain(*services.project_closers.values(), services.first_closers):
                stack.push_async_callback(callback)
