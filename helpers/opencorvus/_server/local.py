"""The shared local server: one for each user, which outlives the programs that use it."""

from __future__ import annotations

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Unpack, cast

import filelock

from .._backends import launcher_for, plugin
from .._backends.message_api import routes
from .._backends.settings import includes
from .._core.io import IO
from .._runtime import ConfigCheck
from ..errors import ServerStartError
from . import control, record, tree
from .child import Child
from .config import take_config
from .control import RunningServer
from .executable import find_executable
from .options import LocalOptions, ServerOptions
from .plan import DEFAULT_TIMEOUT, check_options, environment_with, make_plan, project_directory
from .record import Record
from .startup import boot
from .trust import warn_if_it_runs

_STOP_SECONDS = 30.0
_HEALTH_SECONDS = 5.0
_REMEDY = "Use OpenCorvus.embedded(), or replace it with opencorvus.local_server.restart(...)."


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


@dataclass(frozen=True, eq=False)
class LocalProject(RunningServer):
    """The shared server, checked for use in `directory`."""

    directory: str
    _vet: ConfigCheck | None = field(repr=False)
    _owners_folder: Path | None = field(repr=False)
    _admit: None = field(default=None, repr=False)


async def find_or_start(io: IO, **options: Unpack[LocalOptions]) -> LocalProject:
    """The running shared server if it fits `options`, or a new one if none runs."""
    check_options(options, LocalOptions.__optional_keys__)
    directory = project_directory(options.get("directory"))
    timeout = options.get("startup_timeout") or DEFAULT_TIMEOUT
    async with _locked(io, timeout):
        if found := await io.offload(_current):
            _check_fit(found, options)
        else:
            found = await _start(io, options)
    server = _server(found)
    if options.get("trust_project") is None:
        warn_if_it_runs(found.kind, directory)
    try:
        config = await io.offload(control.read_config, server, directory, timeout)
    except ServerStartError as error:
        raise ServerStartError(
            f"The shared server failed: {error}\nIf it is stuck, call opencorvus.local_server.restart()."
        ) from None
    if not launcher_for(found.kind).follows_policy(found.approvals, found.config, config):
        raise ServerStartError(
            f"The settings of {found.kind} for {directory} have permission rules that the shared server, with "
            f"approvals={found.approvals!r}, was not started for. Use OpenCorvus.embedded() for this project."
        )
    return LocalProject(
        **vars(server),
        directory=directory,
        _vet=launcher_for(found.kind).project_check(found.approvals, found.config),
        _owners_folder=plugin.owners_folder(found.kind, config),
    )


async def status(io: IO) -> LocalServer | None:
    with _state_folder():
        found = await io.offload(record.read)
    if not (found and found.url and tree.find(found.pid, found.mark)):
        return None
    return await io.offload(_describe, found)


async def stop(io: IO) -> bool:
    async with _locked(io, DEFAULT_TIMEOUT):
        found = await io.offload(_current)
        if found:
            await io.shield(io.offload(_end, found))
    return found is not None


async def restart(io: IO, **options: Unpack[LocalOptions]) -> LocalServer:
    check_options(options, LocalOptions.__optional_keys__ - {"directory"})
    given = cast(LocalOptions, {name: value for name, value in options.items() if value is not None})
    async with _locked(io, options.get("startup_timeout") or DEFAULT_TIMEOUT):
        if found := await io.offload(_current):
            kept: LocalOptions = {"approvals": found.approvals, "log_level": found.log_level, "env": found.env}
            if "executable" in given:
                given["kind"] = find_executable(given["executable"], given.get("kind"), environment_with(found.env))[1]
            if given.get("kind", found.kind) == found.kind:  # the two servers' configs differ
                kept |= {"kind": found.kind, "executable": found.executable, "config": found.config}
            given = kept | given
            await io.offload(make_plan, cast(ServerOptions, given))  # a bad option must not cost the running server
            await io.shield(io.offload(_end, found))
        return await io.offload(_describe, await _start(io, given))


@contextmanager
def _state_folder() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ServerStartError(
            f"The shared server's state folder {record.home()} cannot be used: {error}. "
            "Name a writable folder in OPENCORVUS_SDK_STATE_DIR, or use OpenCorvus.embedded()."
        ) from error


@asynccontextmanager
async def _locked(io: IO, startup_timeout: float) -> AsyncIterator[None]:
    """Take turns with the user's other processes. The system frees the lock of one that dies."""
    with _state_folder():
        record.home().mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = filelock.FileLock(record.home() / "server.lock", mode=0o600, thread_local=False)
        deadline = time.monotonic() + 2 * startup_timeout + _STOP_SECONDS
        while True:
            with suppress(filelock.Timeout):
                lock.acquire(blocking=False)
                break
            if time.monotonic() > deadline:
                raise ServerStartError(f"Timed out waiting for another process, which holds {lock.lock_file}.")
            await io.sleep(0.05)
        try:
            yield
        finally:
            lock.release()


def _current() -> Record | None:
    """The record of a running server. What a dead server or an interrupted start left behind is cleared."""
    found = record.read()
    if found and not (found.url and tree.find(found.pid, found.mark)):
        _end(found)
        return None
    return found


def _end(found: Record) -> None:
    root = tree.find(found.pid, found.mark)
    known = tree.members(root, found.mark)
    if root and found.url:
        control.abort_turns(_server(found), _idle_directory())
    tree.end(root, found.mark, known)
    record.remove()


async def _start(io: IO, options: LocalOptions) -> Record:
    plan = await io.offload(make_plan, cast(ServerOptions, {**options, "directory": _idle_directory()}))
    started = {name: getattr(plan, name) for name in ("kind", "approvals", "executable", "log_level", "config")}
    started |= {"username": plan.username, "password": plan.password, "env": dict(options.get("env") or {})}

    def record_of(child: Child) -> Record:
        return Record(pid=child.root.pid, mark=child.mark, url=None, **started)

    # Recorded from the first moment, so that a starter that is killed leaves no server that nobody knows of.
    try:
        child, server = await boot(io, plan, record.home() / "server.log", lambda child: record.write(record_of(child)))
    except BaseException:
        record.remove()
        raise
    record.write(ready := replace(record_of(child), url=server.url))
    return ready


def _idle_directory() -> str:
    """The server's working directory, which belongs to no project of the user's."""
    (directory := record.home() / "idle").mkdir(exist_ok=True)
    return str(directory)


def _check_fit(found: Record, options: LocalOptions) -> None:
    """A running server cannot take new options, and none may be ignored."""
    for name, wanted in (("kind", options.get("kind")), ("approvals", options.get("approvals") or "ask")):
        if wanted and wanted != (running := getattr(found, name)):
            raise ServerStartError(f"The shared server runs with {name}={running!r}, not {wanted!r}. {_REMEDY}")
    env = environment_with(options.get("env"))
    executable = options.get("executable")
    fits = {
        "executable": not executable or find_executable(executable, found.kind, env)[0] == found.executable,
        "log_level": (options.get("log_level") or "").upper() in ("", found.log_level),
        "env": (options.get("env") or {}).items() <= found.env.items(),
        "config": includes(found.config, take_config(found.kind, found.approvals, options.get("config") or {}, env)),
    }
    if other := [name for name, fit in fits.items() if not fit]:
        raise ServerStartError(f"The shared server runs with another {' and '.join(other)}. {_REMEDY}")


def _server(found: Record) -> RunningServer:
    return RunningServer(str(found.url), found.pid, found.kind, found.approvals, found.username, found.password)


def _describe(found: Record) -> LocalServer:
    server, version = _server(found), None
    with suppress(*control.REQUEST_ERRORS):
        code, health = control.request(server, routes.health.request_line(), _HEALTH_SECONDS)
        version = health.get("version") if code == 200 else None
    return LocalServer(**vars(server), version=version, log=str(record.home() / "server.log"))
