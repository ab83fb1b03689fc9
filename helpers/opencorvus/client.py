"""The two clients."""

from __future__ import annotations

from collections.abc import Awaitable, Mapping, Set
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Self, Unpack, cast

import httpx

from opencorvus_api.namespaces import Api, AsyncApi

from ._core import checks
from ._core.io import IO, SyncIO, drive
from ._core.outgoing import RequestOptions
from ._core.requesters import AsyncRequester, SyncRequester
from ._core.starting import Starting, async_io
from ._options import (
    ClientOptions,
    CommonOptions,
    CopyOptions,
    LocalOptions,
    ServerOptions,
    SharedOptions,
    split_options,
)
from ._runtime import Runtime

if TYPE_CHECKING:
    from opencode_api.namespaces import Api as OpenCodeApi
    from opencode_api.namespaces import AsyncApi as AsyncOpenCodeApi

    from ._core.detect import Line
    from ._core.info import ServerInfo
    from ._core.streams import AsyncStreams, Streams
    from ._launch.servers import ServerProcess
    from ._server.control import RunningServer
    from .commands import AsyncCommands, Commands
    from .projects import AsyncProjects, Projects
    from .runs import AsyncModels, AsyncThreads, Models, Threads
    from .schedules import AsyncSchedules, Schedules
    from .squads._client import AsyncSquads, Squads
    from .tasks import AsyncTasks, Tasks
    from .worktrees import AsyncWorktrees, Worktrees

__all__ = ["AsyncOpenCorvus", "EmbeddedOptions", "LocalClientOptions", "OpenCorvus"]


class EmbeddedOptions(ServerOptions, CommonOptions, SharedOptions, total=False):
    """The options of `embedded`: the server's, and the client's."""


class LocalClientOptions(LocalOptions, CommonOptions, SharedOptions, total=False):
    """The options of `local`: the server's, and the client's."""


def _split(
    io: IO, where: str, options: Mapping[str, Any], known: Set[str], of_server: frozenset[str]
) -> tuple[Any, Any]:
    """Return the server's options and the client's. A bad client option is refused before any server starts."""
    checks.names(where, options, known)
    for_server, for_client = split_options(options, of_server)
    Runtime.connect(io, "http://localhost", **for_client)
    return for_server, for_client


def _connect(io: IO, server: ServerProcess | RunningServer, directory: str, options: Any) -> Runtime:
    credentials = {"username": server.username, "password": server.password}
    return Runtime.connect(io, server.url, kind=server.kind, directory=directory, **credentials | options)


def _load_agent_code(line: Line) -> None:
    """Import what a first run needs, so that this is done while a new server loads and not afterwards."""
    from ._backends import backend_class

    backend_class(line)
    for module in ("filelock", "httpcore", "._core.streams", ".runs._lookup", ".runs._threads", ".runs._thread"):
        import_module(module, __package__)


async def _embedded(io: IO, options: EmbeddedOptions) -> Runtime:
    """Start a server, and return a runtime that owns it."""
    from ._launch.servers import start_embedded

    for_server, for_client = _split(
        io, "embedded", options, EmbeddedOptions.__optional_keys__, ServerOptions.__optional_keys__
    )
    process = await start_embedded(io, _load_agent_code, **for_server)
    runtime = _connect(io, process, process.directory, for_client)
    runtime.adopt(process._facts, process)
    return runtime


async def _local(io: IO, options: LocalClientOptions) -> Runtime:
    """Find or start the shared server, and return a runtime that uses it."""
    from ._launch.servers import open_on_shared_server

    for_server, for_client = _split(
        io, "local", options, LocalClientOptions.__optional_keys__, LocalOptions.__optional_keys__
    )
    project, facts = await open_on_shared_server(io, **for_server)
    runtime = _connect(io, project.server, project.directory, for_client)
    runtime.adopt(facts)
    return runtime


async def _close(runtime: Runtime, *, detach: bool) -> None:
    checks.instance("detach", detach, bool, "True or False")
    if detach:
        from .runs._queue import close_detached

        await close_detached(runtime)
    else:
        await runtime.close()


class _Client:
    _runtime: Runtime

    @classmethod
    def _on(cls, runtime: Runtime) -> Self:
        client = cls.__new__(cls)
        client._bind(runtime)
        return client

    def _bind(self, runtime: Runtime) -> None:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.base_url!r}, directory={self.directory!r})"

    @property
    def base_url(self) -> str:
        """The server's address."""
        return self._runtime.settings.base_url

    @property
    def directory(self) -> str | None:
        """The project that calls are about, unless they name another."""
        return self._runtime.directory

    @property
    def process(self) -> ServerProcess | None:
        """The server that `embedded` started, or None."""
        return cast("ServerProcess | None", self._runtime.process)

    def with_options(self, **changes: Unpack[CopyOptions]) -> Self:
        """A client with other options, on the same connections. Closing it leaves this one open.

        Args:
            **changes: See `CopyOptions`. Headers add to the old ones, and new credentials replace the old.

        Returns:
            A new client of the same class.

        Raises:
            ValueError: An option has a value that cannot work.
        """
        return self._on(self._runtime.with_options(**changes))


class OpenCorvus(_Client, Api):
    """A client of an OpenCorvus or OpenCode server. Threads may share it.

    Making one sends no request. To have the SDK start the server, use `embedded` or `local`. Any call to the server can
    raise `NetworkError` or an `APIStatusError`, so the methods list only their other errors.

    Args:
        base_url: The server's address. The default is `OPENCORVUS_SERVER_URL`, or `http://127.0.0.1:7878`.
        **options: See `ClientOptions`.

    Raises:
        ValueError: The address is malformed, or an option has a value that cannot work.

    Example:
        ```python
        with OpenCorvus("http://127.0.0.1:7878", password="secret", directory=".") as client:
            print(client.threads.start().run("What does this repository do?").text)
        ```
    """

    def __init__(self, base_url: str | httpx.URL | None = None, **options: Unpack[ClientOptions]) -> None:
        self._bind(Runtime.connect(SyncIO(), base_url, **options))

    def _bind(self, runtime: Runtime) -> None:
        self._runtime = runtime
        Api.__init__(self, SyncRequester(runtime.connection))

    @classmethod
    def embedded(cls, **options: Unpack[EmbeddedOptions]) -> Self:
        """Start a server that belongs to this client, and stops when it closes.

        Args:
            **options: The server's and the client's. See `EmbeddedOptions`.

        Returns:
            A client of the ready server, which is its `process`.

        Raises:
            ServerStartError: The program is missing, exits, takes too long, or refuses its config.

        Example:
            ```python
            with OpenCorvus.embedded(directory=".") as client:
                print(client.info().version)
            ```
        """
        return cls._on(drive(_embedded(SyncIO(), options)))

    @classmethod
    def local(cls, **options: Unpack[LocalClientOptions]) -> Self:
        """Find or start this user's shared server, which stays running.

        Closing the client does not stop the server. `opencorvus.local_server` stops and restarts it.

        Args:
            **options: The server's and the client's. See `LocalClientOptions`.

        Returns:
            A client of the shared server.

        Raises:
            ServerStartError: The server cannot start, or already runs with other options than those given.
        """
        return cls._on(drive(_local(SyncIO(), options)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self, *, detach: bool = False) -> None:
        """Close the streams and connections, and stop an embedded server.

        Runs that are still going are interrupted. Tasks are not cancelled.

        Args:
            detach: Leave turns running and their requests open, as `Run.detach` does. A run that has `max_steps`,
                `timeout` or a `budget`, or is still queued, is interrupted all the same, with a warning.

        Raises:
            UnsupportedError: `detach` is set and the server is embedded. The client stays open.
        """
        drive(_close(self._runtime, detach=detach))

    def request(self, method: str, path: str, **options: Unpack[RequestOptions]) -> Any:
        """Call a route that the contract lacks, with the client's credentials and directory.

        Args:
            method: The HTTP method, such as "GET".
            path: Added to `base_url`. It starts with "/", and may have a query.
            **options: See `RequestOptions`.

        Returns:
            JSON, text, bytes or None, by the reply's content type.

        Raises:
            ValueError: The method or path is malformed, or both `json` and `content` are given.
        """
        return drive(self._runtime.connection.request_as_given(method, path, **options))

    def info(self) -> ServerInfo:
        """Ask the server about itself.

        Returns:
            Its kind, version and health, and whether it is newer or older than the contract.
        """
        from ._core.info import server_info

        return drive(server_info(self._runtime.connection))

    @property
    def streams(self) -> Streams:
        """The open event streams."""
        from ._core.streams import Streams

        return Streams(self._runtime.connection)

    @cached_property
    def threads(self) -> Threads:
        """Conversations with an agent, and their runs."""
        from .runs import Threads

        return Threads(self._runtime)

    @cached_property
    def commands(self) -> Commands:
        """Your own shell lines, run where the agent's commands run."""
        from .commands import Commands

        return Commands(self._runtime)

    @cached_property
    def models(self) -> Models:
        """The usable models, with their limits and prices."""
        from .runs import Models

        return Models(self._runtime)

    @cached_property
    def tasks(self) -> Tasks:
        """Long work that OpenCorvus plans and carries out."""
        from .tasks import Tasks

        return Tasks(self._runtime)

    @cached_property
    def schedules(self) -> Schedules:
        """Automations that recur."""
        from .schedules import Schedules

        return Schedules(self._runtime)

    @cached_property
    def projects(self) -> Projects:
        """Opening, searching and syncing project folders."""
        from .projects import Projects

        return Projects(self._runtime)

    @cached_property
    def worktrees(self) -> Worktrees[Self]:
        """Isolated checkouts of the project, each with a client of its own."""
        from .worktrees import Worktrees

        return Worktrees(self._runtime, self._on)

    @cached_property
    def opencode(self) -> OpenCodeApi:
        """The typed operations of OpenCode 2. On another server, a call raises `UnsupportedError`."""
        from opencode_api.namespaces import Api

        return Api(self._requester)

    @cached_property
    def squads(self) -> Squads:
        """Expert Squads on the server."""
        from .squads._client import Squads

        return Squads(self._runtime)


class AsyncOpenCorvus(_Client, AsyncApi):
    """`OpenCorvus` for asyncio, with the same options, names and signatures."""

    def __init__(self, base_url: str | httpx.URL | None = None, **options: Unpack[ClientOptions]) -> None:
        self._bind(Runtime.connect(async_io(), base_url, **options))

    def _bind(self, runtime: Runtime) -> None:
        self._runtime = runtime
        AsyncApi.__init__(self, AsyncRequester(runtime.connection))

    @classmethod
    def embedded(cls, **options: Unpack[EmbeddedOptions]) -> Starting[Self]:
        """Start a server that belongs to this client, and stops when it closes.

        Await it, or enter it with `async with`. See `OpenCorvus.embedded`.
        """
        return Starting("client", lambda: cls._started(_embedded(async_io(), options)))

    @classmethod
    def local(cls, **options: Unpack[LocalClientOptions]) -> Starting[Self]:
        """Find or start this user's shared server, which stays running.

        Await it, or enter it with `async with`. See `OpenCorvus.local`.
        """
        return Starting("client", lambda: cls._started(_local(async_io(), options)))

    @classmethod
    async def _started(cls, starting: Awaitable[Runtime]) -> Self:
        return cls._on(await starting)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    async def close(self, *, detach: bool = False) -> None:
        """Close the streams and connections, and stop an embedded server. See `OpenCorvus.close`."""
        await self._runtime.io.shield(_close(self._runtime, detach=detach))

    async def request(self, method: str, path: str, **options: Unpack[RequestOptions]) -> Any:
        """Call a route that the contract lacks, with the client's credentials and directory.

        See `OpenCorvus.request`.
        """
        return await self._runtime.connection.request_as_given(method, path, **options)

    async def info(self) -> ServerInfo:
        """Ask the server about itself. See `OpenCorvus.info`."""
        from ._core.info import server_info

        return await server_info(self._runtime.connection)

    @property
    def streams(self) -> AsyncStreams:
        """The open event streams."""
        from ._core.streams import AsyncStreams

        return AsyncStreams(self._runtime.connection)

    @cached_property
    def threads(self) -> AsyncThreads:
        """Conversations with an agent, and their runs."""
        from .runs import AsyncThreads

        return AsyncThreads(self._runtime)

    @cached_property
    def commands(self) -> AsyncCommands:
        """Your own shell lines, run where the agent's commands run."""
        from .commands import AsyncCommands

        return AsyncCommands(self._runtime)

    @cached_property
    def models(self) -> AsyncModels:
        """The usable models, with their limits and prices."""
        from .runs import AsyncModels

        return AsyncModels(self._runtime)

    @cached_property
    def tasks(self) -> AsyncTasks:
        """Long work that OpenCorvus plans and carries out."""
        from .tasks import AsyncTasks

        return AsyncTasks(self._runtime)

    @cached_property
    def schedules(self) -> AsyncSchedules:
        """Automations that recur."""
        from .schedules import AsyncSchedules

        return AsyncSchedules(self._runtime)

    @cached_property
    def projects(self) -> AsyncProjects:
        """Opening, searching and syncing project folders."""
        from .projects import AsyncProjects

        return AsyncProjects(self._runtime)

    @cached_property
    def worktrees(self) -> AsyncWorktrees[Self]:
        """Isolated checkouts of the project, each with a client of its own."""
        from .worktrees import AsyncWorktrees

        return AsyncWorktrees(self._runtime, self._on)

    @cached_property
    def opencode(self) -> AsyncOpenCodeApi:
        """The typed operations of OpenCode 2. On another server, a call raises `UnsupportedError`."""
        from opencode_api.namespaces import AsyncApi

        return AsyncApi(self._requester)

    @cached_property
    def squads(self) -> AsyncSquads:
        """Expert Squads on the server."""
        from .squads._client import AsyncSquads

        return AsyncSquads(self._runtime)
