"""The shared local server. Each user has one, and it outlives the programs that use it."""

from __future__ import annotations

import hashlib
import json
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, cast

import psutil

from .._core.detect import Line
from .._core.io import IO
from ..errors import OpenCorvusError, ServerStartError
from . import record, tree
from .child import Child, Prepare, abort_turns, no_extras
from .config import Config, includes
from .control import ControlClient, RunningServer
from .environment import environment_with, provider_keys
from .executable import find_executable
from .launcher import ConfigCheck, Launcher
from .options import Approvals, ProcessOptions, ProgramOptions
from .plan import DEFAULT_TIMEOUT, check_options, make_plan, project_directory, take_config
from .record import Record
from .skipped import SkippedSetting, refuse_skipped
from .startup import read_config, start

_LOG = "server.log"
_STOP_SECONDS = 30.0
_HEALTH_SECONDS = 5.0
_REMEDY = "Use OpenCorvus.embedded(), or replace the shared server with opencorvus.local_server.restart(...)."


@dataclass(frozen=True, eq=False, repr=False)
class LocalServer(RunningServer):
    """The shared server: `url`, `pid`, `kind`, `approvals`, `username` and `password`, and these.

    Attributes:
        version: The version that it reports, or None if it did not answer.
        log: The file that holds its output.
    """

    version: str | None
    log: str

    def __repr__(self) -> str:
        return f"<LocalServer {self.kind} at {self.url}, pid {self.pid}, approvals={self.approvals!r}>"


class OpenedProject(NamedTuple):
    """The shared server, checked for use in `directory`. `reported` is the config that it uses there."""

    server: RunningServer
    directory: str
    reported: Config
    config_check: ConfigCheck | None
    line: Line
    skipped_settings: Callable[[], list[SkippedSetting]]


class SharedServer:
    """Finds, starts and stops the shared server.

    Args:
        launchers: The lines of servers that may be started.
        prepare: It returns the extras of each start. Their files must outlive this program.
    """

    def __init__(self, io: IO, launchers: Sequence[Launcher], prepare: Prepare = no_extras) -> None:
        self._io = io
        self._launchers = launchers
        self._prepare = prepare

    async def open_project(
        self, options: ProgramOptions, before_opening: Callable[[Line, str], object] = lambda line, directory: None
    ) -> OpenedProject:
        """Open a project on the running server if that fits `options`, or on a new server if none runs."""
        check_options(options, ProgramOptions.__optional_keys__)
        directory = project_directory(options.get("directory"))
        timeout = options.get("startup_timeout") or DEFAULT_TIMEOUT
        if not record.exists():
            # The server may have to be installed, which can take longer than other processes wait for the lock.
            env = environment_with(options.get("env"))
            await self._io.offload(
                find_executable, self._launchers, options.get("executable"), options.get("kind"), env
            )
        async with _locked(self._io, timeout):
            if found := await self._io.offload(self._running):
                self._check_options_fit(found, options)
            else:
                found = await self._start(options)
        launcher, server = self._launcher(found), _server(found)
        await self._io.offload(before_opening, launcher.name, directory)
        try:
            config = await self._io.offload(read_config, launcher, server, directory, timeout)
        except ServerStartError as error:
            raise ServerStartError(
                f"The shared server failed: {error}\nIf it is stuck, call opencorvus.local_server.restart()."
            ) from None
        skipped = partial(_skipped_in_log, launcher, record.home() / _LOG)
        await self._io.offload(lambda: refuse_skipped(skipped(), directory))
        if not launcher.enforces_approvals(found.approvals, found.config, config):
            if found.setup != _setup_digest(launcher, found.approvals):
                await self._replace_outdated(found, timeout)
                return await self.open_project(options)
            raise ServerStartError(
                f"The settings of {found.kind} for {directory} have permission rules that the shared server, with "
                f"approvals={found.approvals!r}, was not started for. Use OpenCorvus.embedded() for this project."
            )
        check = launcher.config_check(found.approvals, found.config)
        return OpenedProject(server, directory, config, check, launcher.name, skipped)

    async def _replace_outdated(self, found: Record, timeout: float) -> None:
        """Restart a server that another version of the SDK started, with the same options, unless it is at work."""
        io = self._io
        async with _locked(io, timeout):
            if await io.offload(self._running) != found:
                return  # Another process has replaced it meanwhile.
            if not await io.offload(self._has_no_turns, found):
                raise ServerStartError(
                    "The shared server was started by another version of the SDK, with settings that this version "
                    "cannot use, and it may be running a turn. Try again when that has ended, or call "
                    "opencorvus.local_server.restart(), which aborts it. OpenCorvus.embedded() works meanwhile."
                )
            await self._restart(found, {"startup_timeout": timeout})

    def _has_no_turns(self, found: Record) -> bool:
        with suppress(OpenCorvusError, psutil.Error), ControlClient(_server(found), _STOP_SECONDS) as client:
            return self._launcher(found).has_no_turns(client, psutil.Process(found.pid).create_time())
        return False

    async def status(self) -> LocalServer | None:
        with _explain_folder_errors():
            found = await self._io.offload(record.read)
        if not (found and found.url and tree.find(found.pid, found.mark)):
            return None
        return await self._io.offload(self._describe, found)

    async def stop(self) -> bool:
        io = self._io
        async with _locked(io, DEFAULT_TIMEOUT):
            found = await io.offload(self._running)
            if found:
                await io.shield(io.offload(self._end, found))
        return found is not None

    async def restart(self, options: ProgramOptions) -> LocalServer:
        check_options(options, ProgramOptions.__optional_keys__ - {"directory"})
        io = self._io
        given = cast(ProgramOptions, {name: value for name, value in options.items() if value is not None})
        async with _locked(io, options.get("startup_timeout") or DEFAULT_TIMEOUT):
            return await io.offload(self._describe, await self._restart(await io.offload(self._running), given))

    async def _restart(self, found: Record | None, given: ProgramOptions) -> Record:
        """Start a server in the place of `found`, whose options it keeps unless they are given. Hold the lock."""
        io = self._io
        if found:
            kept: ProgramOptions = {"approvals": found.approvals, "log_level": found.log_level, "env": found.env}
            if "executable" in given:
                env = environment_with(found.env)
                given["kind"] = find_executable(self._launchers, given["executable"], given.get("kind"), env)[1]
            if given.get("kind", found.kind) == found.kind:  # A config of one kind does not suit another kind.
                kept |= {"kind": found.kind, "executable": found.executable, "config": found.config}
            given = kept | given
            # The options are checked first, so that a bad option does not stop the running server.
            await io.offload(make_plan, self._launchers, cast(ProcessOptions, given))
            await io.shield(io.offload(self._end, found))
        return await self._start(given)

    def _launcher(self, found: Record) -> Launcher:
        for launcher in self._launchers:
            if launcher.kind == found.kind and found.launcher in (None, launcher.name):
                return launcher
        raise ServerStartError(
            f"The shared server is {found.launcher or found.kind}, which this SDK does not know. "
            "Upgrade opencorvus-sdk, or stop the shared server with the version that started it."
        )

    def _running(self) -> Record | None:
        """Return the record of a running server. Clear what a dead server or an interrupted start left behind."""
        found = record.read()
        if found and not (found.url and tree.find(found.pid, found.mark)):
            self._end(found)
            return None
        return found

    def _end(self, found: Record) -> None:
        root = tree.find(found.pid, found.mark)
        known = tree.members(root, found.mark)
        if root and found.url:
            abort_turns(self._launcher(found), _server(found), _idle_directory())
        tree.end(root, found.mark, known)
        record.remove()

    async def _start(self, options: ProgramOptions) -> Record:
        in_idle_directory = cast(ProcessOptions, {**options, "directory": _idle_directory()})
        plan = await self._io.offload(make_plan, self._launchers, in_idle_directory)

        def record_of(child: Child) -> Record:
            return Record(
                pid=child.root.pid,
                mark=child.mark,
                url=None,
                kind=plan.kind,
                approvals=plan.approvals,
                executable=plan.executable,
                log_level=plan.log_level,
                username=plan.username,
                password=plan.password,
                config=plan.config,
                env=dict(options.get("env") or {}),
                launcher=plan.launcher.name,
                setup=_setup_digest(plan.launcher, plan.approvals),
            )

        # The record is written right after the spawn, so the server can be found even if this program is killed.
        try:
            log = record.home() / _LOG
            started = await start(self._io, plan, self._prepare, log, lambda child: record.write(record_of(child)))
        except BaseException:
            record.remove()
            raise
        record.write(ready := replace(record_of(started.child), url=started.server.url))
        return ready

    def _check_options_fit(self, found: Record, options: ProgramOptions) -> None:
        """Raise if the running server has other options, because it cannot take new ones."""
        for name, wanted in (("kind", options.get("kind")), ("approvals", options.get("approvals") or "ask")):
            if wanted and wanted != (running := getattr(found, name)):
                raise ServerStartError(f"The shared server runs with {name}={running!r}, not {wanted!r}. {_REMEDY}")
        env = environment_with(options.get("env"))
        executable = options.get("executable")
        path = find_executable(self._launchers, executable, found.kind, env)[0] if executable else found.executable
        config = take_config(self._launcher(found), found.approvals, options.get("config") or {}, env)
        fits = {
            "executable": path == found.executable,
            "log_level": (options.get("log_level") or "").upper() in ("", found.log_level),
            "env": (options.get("env") or {}).items() <= found.env.items(),
            "config": includes(found.config, config),
        }
        if other := [name for name, fit in fits.items() if not fit]:
            raise ServerStartError(f"The shared server runs with another {' and '.join(other)}. {_REMEDY}")
        if keys := " and ".join(_other_keys(found, env)):
            raise ServerStartError(
                f"The shared server runs with another {keys} than this program: the values differ, or the variable "
                f"is set for only one of the two. {_REMEDY}"
            )

    def _describe(self, found: Record) -> LocalServer:
        launcher, server, version = self._launcher(found), _server(found), None
        with suppress(OpenCorvusError), ControlClient(server, _HEALTH_SECONDS) as client:
            version = launcher.read_version(client)
        return LocalServer(**vars(server), version=version, log=str(record.home() / _LOG))


@contextmanager
def _explain_folder_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ServerStartError(
            f"The shared server's state folder {record.home()} cannot be used: {error}. "
            "Name a writable folder in OPENCORVUS_SDK_STATE_DIR, or use OpenCorvus.embedded()."
        ) from error


@asynccontextmanager
async def _locked(io: IO, startup_timeout: float) -> AsyncIterator[None]:
    """Hold the lock that the user's processes share. The system releases it if its holder dies."""
    import filelock  # An embedded server starts sooner without it.

    with _explain_folder_errors():
        record.home().mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = filelock.FileLock(record.home() / "server.lock", mode=0o600, thread_local=False)
        deadline = time.monotonic() + 2 * startup_timeout + _STOP_SECONDS
        while True:
            with suppress(filelock.Timeout):
                lock.acquire(blocking=False)
                break
            if time.monotonic() > deadline:
                raise ServerStartError(
                    f"Timed out waiting for another process that is starting or stopping the shared server, and "
                    f"holds the lock {lock.lock_file}. Try again when that process has finished."
                )
            await io.sleep(0.05)
        try:
            yield
        finally:
            lock.release()


def _skipped_in_log(launcher: Launcher, log: Path) -> list[SkippedSetting]:
    try:
        return _read_skipped(launcher, log, log.stat().st_mtime_ns, log.stat().st_size)
    except FileNotFoundError:  # The user may delete the log.
        return []


@lru_cache(maxsize=1)
def _read_skipped(launcher: Launcher, log: Path, changed_at: int, size: int) -> list[SkippedSetting]:
    """The last two arguments are there so that the log is read again only when it has changed."""
    return launcher.skipped_settings(log.read_text("utf-8", "replace"))


def _other_keys(found: Record, env: Mapping[str, str]) -> list[str]:
    """Return the provider keys in which a caller and the server differ, including those that only one of them has."""
    own, running = provider_keys(env), dict[str, str]()
    with suppress(psutil.Error):
        running = provider_keys(psutil.Process(found.pid).environ())
    return sorted(name for name in own | running if own.get(name) != running.get(name))


def _setup_digest(launcher: Launcher, approvals: Approvals) -> str:
    return hashlib.sha256(json.dumps(launcher.start_config(approvals, {})).encode()).hexdigest()


def _idle_directory() -> str:
    """Return the server's working directory, which belongs to no project of the user's."""
    (directory := record.home() / "idle").mkdir(exist_ok=True)
    return str(directory)


def _server(found: Record) -> RunningServer:
    return RunningServer(str(found.url), found.pid, found.kind, found.approvals, found.username, found.password)
