"""The public ways to start a server: an embedded one that ends with its owner, and the shared one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self, Unpack

from .._backends import backend_class, launcher_for, plugin, plugin_setup
from .._core import checks
from .._core.detect import KIND_OF_LINE, Line
from .._core.io import IO, SyncIO, drive
from .._core.starting import Starting, async_io
from .._options import LocalOptions, ServerOptions, split_options
from .._runtime import StartedServer
from .._server.child import abort_turns
from .._server.control import ControlClient
from .._server.environment import environment_with
from .._server.launcher import Launcher
from .._server.options import ProcessOptions, ProgramOptions
from .._server.plan import make_plan
from .._server.shared import OpenedProject, SharedServer
from .._server.startup import Started, start
from ..errors import OpenCorvusError, ServerStartError
from .guards import Guards, prepare_shared
from .trust import project_check

LAUNCHERS: tuple[Launcher, ...] = tuple(map(launcher_for, KIND_OF_LINE))
"""Every line of servers that the SDK can start. Add a new line after the older lines of its kind."""

_IDLE_CHECK_SECONDS = 10.0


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

    def __init__(self, started: Started, guards: Guards) -> None:
        child, server = started.child, started.server
        self._child = child
        self._server = server
        self._facts = StartedServer(
            server.approvals,
            child.plan.launcher.config_check(server.approvals, child.plan.config),
            plugin.registrations_folder(child.plan.launcher.name, started.reported),
            project_check(guards.trust_project, child.plan.launcher.name),
            line=child.plan.launcher.name,
            caller_environment=child.plan.env,
            sandbox=child.sandbox,
            skipped_settings=child.skipped_settings,
        )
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

    @property
    def _has_tasks(self) -> bool:
        return "tasks" not in backend_class(self._child.plan.launcher.name).features.lacks

    def _is_idle(self, directory: str) -> bool:
        """Return True only if `_abort_turns` is known to have nothing to end in this project."""
        try:
            with ControlClient(self._server, _IDLE_CHECK_SECONDS) as client:
                return self._child.plan.launcher.is_idle(client, directory)
        except OpenCorvusError:
            return False

    def _abort_turns(self) -> None:
        """Abort the running turns of every project, and leave the server running."""
        abort_turns(self._child.plan.launcher, self._server, self.directory)

    async def _stop(self, io: IO) -> None:
        """Stop the server. `close`, `aclose` and the clients all call this."""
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


async def start_embedded(
    io: IO, meanwhile: Callable[[Line], None] | None = None, /, **options: Unpack[ServerOptions]
) -> ServerProcess:
    """Start a server that ends with this program. `start_server` and the clients' `embedded` both call this."""
    checks.names("the server", options, ServerOptions.__optional_keys__)
    guards = Guards.of(options)
    for_process = split_options(options, ProcessOptions.__optional_keys__)[0]
    plan = await io.offload(lambda: guards.apply_to(make_plan(LAUNCHERS, for_process)))
    started = await start(io, plan, guards.prepare, meanwhile=meanwhile)
    try:
        process = ServerProcess(started, guards)
        if guards.confinement is not None and await io.offload(
            plugin_setup.failed_to_load, plan, started.server, process._facts.registrations_folder
        ):
            raise ServerStartError(
                f"confine= needs the SDK's plugin, which {plan.kind} did not load. "
                "Unset what turns plugins off, such as OPENCODE_PURE.",
                output=process.output,
            )
    except BaseException:
        await io.shield(io.offload(started.child.end, False))
        raise
    return process


def start_server(**options: Unpack[ServerOptions]) -> ServerProcess:
    """Start a server without a client, and return once it is ready.

    Args:
        **options: See `ServerOptions`.

    Returns:
        The process. Close it, or use it in a `with` block.

    Raises:
        ServerStartError: The program is missing, exits, takes too long, or refuses its config; the project has
            settings that need `trust_project=True`; or `confine` cannot be enforced.

    Example:
        ```python
        with start_server(directory=".") as server:
            print(server.url, server.pid)
        ```
    """
    return drive(start_embedded(SyncIO(), **options))


def start_server_async(**options: Unpack[ServerOptions]) -> Starting[ServerProcess]:
    """`start_server` for async code. Await it, or enter it with `async with`."""
    return Starting("server", lambda: start_embedded(async_io(), **options))


def shared_server(io: IO) -> SharedServer:
    return SharedServer(io, LAUNCHERS, prepare_shared)


def shared_options(options: LocalOptions) -> ProgramOptions:
    """Check the public options of the shared server, and return those that describe its process."""
    checks.names("the server", options, LocalOptions.__optional_keys__)
    if Guards.of(options).trust_project is False:
        raise ValueError(
            "the shared server cannot ignore a project's settings: use OpenCorvus.embedded(trust_project=False)"
        )
    for_process: ProgramOptions = split_options(options, ProgramOptions.__optional_keys__)[0]
    return for_process


async def open_on_shared_server(io: IO, **options: Unpack[LocalOptions]) -> tuple[OpenedProject, StartedServer]:
    """Find or start the shared server, and open a project on it."""
    shared, for_process = shared_server(io), shared_options(options)
    trust = options.get("trust_project")

    def before_opening(line: Line, directory: str) -> None:
        if check := project_check(trust, line):
            check(directory)

    project = await shared.open_project(for_process, before_opening)
    check = project_check(trust, project.line)
    registrations_folder = plugin.registrations_folder(project.line, project.reported)
    return project, StartedServer(
        project.server.approvals,
        project.config_check,
        registrations_folder,
        check,
        line=project.line,
        caller_environment=environment_with(options.get("env")),
        is_shared=True,
        skipped_settings=project.skipped_settings,
    )
