"""The embedded server: a process that lives as long as its owner."""

from __future__ import annotations

from functools import partial
from typing import Self, Unpack

from .._backends import launcher_for
from .._core.io import IO, SyncIO, drive
from .._core.starting import Starting
from .child import Child
from .control import RunningServer
from .options import ServerOptions
from .plan import make_plan
from .startup import boot
from .trust import refuse_unfit, warn_if_it_runs


class ServerProcess:
    """A server that this program owns. It ends with `close()`, with its `with` block, or with the program.

    Attributes:
        url: Where it listens.
        pid: Its process id.
        kind: "opencorvus" or "opencode".
        username: The user of its HTTP Basic authentication.
        password: That user's password.
        directory: The project that it was started in.
        approvals: "ask" or "allow".
    """

    def __init__(self, child: Child, server: RunningServer) -> None:
        self._child = child
        self._server = server
        self._vet = launcher_for(server.kind).project_check(server.approvals, child.plan.config)
        self._owners_folder = child.owners_folder
        self._admit = None if child.plan.trusted else partial(refuse_unfit, server.kind)
        self.url = server.url
        self.pid = server.pid
        self.kind = server.kind
        self.username = server.username
        self.password = server.password
        self.approvals = server.approvals
        self.directory = child.plan.directory

    @property
    def returncode(self) -> int | None:
        """The exit status, or None while the server runs."""
        return self._child.returncode()

    @property
    def output(self) -> str:
        """The last lines that the server printed."""
        return self._child.output()

    async def _stop(self, io: IO) -> None:
        """The logic of `close` and `aclose`, for the clients."""
        await io.shield(io.offload(self._child.end))

    def close(self) -> None:
        """Abort running turns, and return once the server and all that it started are gone."""
        drive(self._stop(SyncIO()))

    async def aclose(self) -> None:
        """`close` for async code."""
        await self._stop(async_io())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.aclose()

    def __repr__(self) -> str:
        return f"<ServerProcess {self.kind} at {self.url}, pid {self.pid}>"


async def launch(io: IO, **options: Unpack[ServerOptions]) -> ServerProcess:
    """The logic of `start_server` and `start_server_async`, for the clients."""
    plan = await io.offload(make_plan, options)
    if plan.trusted and options.get("trust_project") is None:
        warn_if_it_runs(plan.kind, plan.directory)
    return ServerProcess(*await boot(io, plan))


def start_server(**options: Unpack[ServerOptions]) -> ServerProcess:
    """Start a server without a client, and return once it is ready.

    Args:
        **options: See `ServerOptions`.

    Returns:
        The process. Close it, or use it in a `with` block.

    Raises:
        ServerStartError: The program is missing, exits, takes too long, or refuses its config; or `confine` or
            `trust_project=False` cannot be enforced.

    Example:
        ```python
        with start_server(directory=".") as server:
            print(server.url, server.pid)
        ```
    """
    return drive(launch(SyncIO(), **options))


def start_server_async(**options: Unpack[ServerOptions]) -> Starting[ServerProcess]:
    """`start_server` for async code. Await it, or enter it with `async with`."""
    return Starting("server", lambda: launch(async_io(), **options))


def async_io() -> IO:
    from .._core.io_asyncio import AsyncIO

    return AsyncIO()
