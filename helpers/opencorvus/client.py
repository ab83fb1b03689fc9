"""The two clients."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, Unpack, cast

import httpx

from opencorvus_api.namespaces import Api, AsyncApi

from ._base import checks
from ._base.io import IO, SyncIO, drive
from ._base.starting import Starting
from ._server.options import LocalOptions, ServerOptions
from ._transport.context import Core
from ._transport.outgoing import RequestOptions
from ._transport.requesters import AsyncRequester, SyncRequester
from ._transport.settings import ClientOptions, CommonOptions, ConnectionOptions, CopyOptions

if TYPE_CHECKING:
    from ._server.process import ServerProcess
    from ._transport.info import ServerInfo
    from ._transport.streams import AsyncStreams, Streams
    from .projects import AsyncProjects, Projects
    from .runs import AsyncModels, AsyncThreads, Models, Threads
    from .schedules import AsyncSchedules, Schedules
    from .squads._client import AsyncSquads, Squads
    from .tasks import AsyncTasks, Tasks

__all__ = ["AsyncOpenCorvus", "EmbeddedOptions", "LocalClientOptions", "OpenCorvus"]


class EmbeddedOptions(ServerOptions, CommonOptions, ConnectionOptions, total=False):
    """The options of `embedded`: the server's, and the client's."""


class LocalClientOptions(LocalOptions, CommonOptions, ConnectionOptions, total=False):
    """The options of `local`: the server's, and the client's."""


async def _start(io: IO, options: EmbeddedOptions | LocalClientOptions, *, owned: bool) -> Core:
    """A core on a server that the SDK starts, or that it started earlier for this user."""
    of_server = (ServerOptions if owned else LocalOptions).__optional_keys__
    known = (EmbeddedOptions if owned else LocalClientOptions).__optional_keys__
    checks.names("embedded" if owned else "local", options, known)
    server_options: Any = {name: value for name, value in options.items() if name in of_server}
    client_options: Any = {name: value for name, value in options.items() if name not in of_server}
    Core.connect(io, "http://localhost", **client_options)  # refuses a bad option while there is nothing to stop

    server: Any
    if owned:
        from ._server.process import launch

        server = await launch(io, **server_options)
    else:
        from ._server.local import find_or_start

        server = await find_or_start(io, **server_options)
    access = {name: getattr(server, name) for name in ("kind", "username", "password", "directory")}
    core = Core.connect(io, server.url, **access, **client_options)
    core.adopt(server.approvals, server if owned else None, server._vet)
    return core


class _Client:
    _core: Core

    @classmethod
    def _on(cls, core: Core) -> Self:
        client = cls.__new__(cls)
        client._bind(core)
        return client

    def _bind(self, core: Core) -> None:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.base_url!r}, directory={self.directory!r})"

    @property
    def base_url(self) -> str:
        """The server's address."""
        return self._core.base_url

    @property
    def directory(self) -> str | None:
        """The project that calls are about, unless they name another."""
        return self._core.directory

    @property
    def process(self) -> ServerProcess | None:
        """The server that `embedded` started, or None."""
        return cast("ServerProcess | None", self._core.process)

    def with_options(self, **changes: Unpack[CopyOptions]) -> Self:
        """A client with other options, on the same connections. Closing it leaves this one open."""
        return self._on(self._core.with_options(**changes))


class OpenCorvus(_Client, Api):
    """A client of an OpenCorvus or OpenCode server. Threads may share it.

    Args:
        base_url: The server's address. The default is `OPENCORVUS_SERVER_URL`, or `http://127.0.0.1:7878`.
        directory: The project, as a path on the server's machine.
        kind: "opencorvus" or "opencode". It sets the default user. Helpers detect it when it is left out.
        username: For Basic auth. The default is `OPENCORVUS_SERVER_USERNAME`, or the server's default.
        password: For Basic auth. The default is `OPENCORVUS_SERVER_PASSWORD`.
        auth: A `RefreshingToken` or an `httpx.Auth`, in place of a password.
        headers: Sent with every request. An `Authorization` header wins over other credentials.
        timeout: Seconds, 30 by default. Calls that wait for an agent's turn have no read timeout.
        max_retries: How often a request that is safe to repeat is tried again, 2 by default.
        max_response_size: The largest reply in bytes, 256 MiB by default. A larger one is a `ProtocolViolationError`.
        transport: An httpx transport, which the client closes.
        http_client: An httpx client, which stays yours to close.
        on_approval: The default handler of permission requests.
        on_question: The default handler of the agent's questions.
        tool_url: Where a server on another machine reaches this process's Python tools.
        tool_bind: The local host and port on which those tools listen.
    """

    def __init__(self, base_url: str | httpx.URL | None = None, **options: Unpack[ClientOptions]) -> None:
        self._bind(Core.connect(SyncIO(), base_url, **options))

    def _bind(self, core: Core) -> None:
        self._core = core
        Api.__init__(self, SyncRequester(core))

    @classmethod
    def embedded(cls, **options: Unpack[EmbeddedOptions]) -> Self:
        """Start a server that belongs to this client, and stops when it closes."""
        return cls._on(drive(_start(SyncIO(), options, owned=True)))

    @classmethod
    def local(cls, **options: Unpack[LocalClientOptions]) -> Self:
        """Find or start this user's shared server, which stays running."""
        return cls._on(drive(_start(SyncIO(), options, owned=False)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the streams and connections, and stop an embedded server."""
        drive(self._core.close())

    def request(self, method: str, path: str, **options: Unpack[RequestOptions]) -> Any:
        """Call a route that the contract lacks. Returns JSON, text, bytes or None, by the reply's content type."""
        return drive(self._core.request_as_given(method, path, **options))

    def info(self) -> ServerInfo:
        """The server's kind, version and health, and whether it is newer or older than the contract."""
        from ._transport.info import server_info

        return drive(server_info(self._core))

    @property
    def streams(self) -> Streams:
        """The open event streams."""
        from ._transport.streams import Streams

        return Streams(self._core)

    @cached_property
    def threads(self) -> Threads:
        """Conversations with an agent, and their runs."""
        from .runs import Threads

        return Threads(self._core)

    @cached_property
    def models(self) -> Models:
        """The usable models, with their limits and prices."""
        from .runs import Models

        return Models(self._core)

    @cached_property
    def tasks(self) -> Tasks:
        """Long work that OpenCorvus plans and carries out."""
        from .tasks import Tasks

        return Tasks(self._core)

    @cached_property
    def schedules(self) -> Schedules:
        """Automations that recur."""
        from .schedules import Schedules

        return Schedules(self._core)

    @cached_property
    def projects(self) -> Projects:
        """Opening, searching and syncing project folders."""
        from .projects import Projects

        return Projects(self._core)

    @cached_property
    def squads(self) -> Squads:
        """Expert Squads on the server."""
        from .squads._client import Squads

        return Squads(self._core)


def _async_io() -> IO:
    from ._base.io_asyncio import AsyncIO

    return AsyncIO()


class AsyncOpenCorvus(_Client, AsyncApi):
    """`OpenCorvus` for asyncio, with the same options, names and signatures."""

    def __init__(self, base_url: str | httpx.URL | None = None, **options: Unpack[ClientOptions]) -> None:
        self._bind(Core.connect(_async_io(), base_url, **options))

    def _bind(self, core: Core) -> None:
        self._core = core
        AsyncApi.__init__(self, AsyncRequester(core))

    @classmethod
    def embedded(cls, **options: Unpack[EmbeddedOptions]) -> Starting[Self]:
        """Start a server that belongs to this client, and stops when it closes."""
        return Starting("client", lambda: cls._started(options, owned=True))

    @classmethod
    def local(cls, **options: Unpack[LocalClientOptions]) -> Starting[Self]:
        """Find or start this user's shared server, which stays running."""
        return Starting("client", lambda: cls._started(options, owned=False))

    @classmethod
    async def _started(cls, options: EmbeddedOptions | LocalClientOptions, *, owned: bool) -> Self:
        return cls._on(await _start(_async_io(), options, owned=owned))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Close the streams and connections, and stop an embedded server."""
        await self._core.io.shield(self._core.close())

    async def request(self, method: str, path: str, **options: Unpack[RequestOptions]) -> Any:
        """Call a route that the contract lacks. Returns JSON, text, bytes or None, by the reply's content type."""
        return await self._core.request_as_given(method, path, **options)

    async def info(self) -> ServerInfo:
        """The server's kind, version and health, and whether it is newer or older than the contract."""
        from ._transport.info import server_info

        return await server_info(self._core)

    @property
    def streams(self) -> AsyncStreams:
        """The open event streams."""
        from ._transport.streams import AsyncStreams

        return AsyncStreams(self._core)

    @cached_property
    def threads(self) -> AsyncThreads:
        """Conversations with an agent, and their runs."""
        from .runs import AsyncThreads

        return AsyncThreads(self._core)

    @cached_property
    def models(self) -> AsyncModels:
        """The usable models, with their limits and prices."""
        from .runs import AsyncModels

        return AsyncModels(self._core)

    @cached_property
    def tasks(self) -> AsyncTasks:
        """Long work that OpenCorvus plans and carries out."""
        from .tasks import AsyncTasks

        return AsyncTasks(self._core)

    @cached_property
    def schedules(self) -> AsyncSchedules:
        """Automations that recur."""
        from .schedules import AsyncSchedules

        return AsyncSchedules(self._core)

    @cached_property
    def projects(self) -> AsyncProjects:
        """Opening, searching and syncing project folders."""
        from .projects import AsyncProjects

        return AsyncProjects(self._core)

    @cached_property
    def squads(self) -> AsyncSquads:
        """Expert Squads on the server."""
        from .squads._client import AsyncSquads

        return AsyncSquads(self._core)
