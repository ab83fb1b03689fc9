"""Runs the server's program once: spawns it, keeps its output, and ends it."""

from __future__ import annotations

import atexit
import errno
import os
import re
import secrets
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

import psutil

from ..errors import OpenCorvusError, ServerStartError
from . import tree
from .config import Config
from .control import ControlClient, RunningServer
from .launcher import Launcher
from .plan import LaunchPlan
from .skipped import SkippedSetting

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_TAIL_LINES = 40
_LINE_BYTES = 2000
_ABORT_SECONDS = 10.0
_WILDCARD_HOSTS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@contextmanager
def _delay_ctrl_c() -> Iterator[None]:
    """Delay Ctrl-C until the block ends. In the middle of a spawn, it would leave a process that nothing stops."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda _, frame: pressed.append(frame))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if pressed:
            handler(signal.SIGINT, pressed[0])


@dataclass(frozen=True)
class Extras:
    """What the caller adds to one run of a server.

    Attributes:
        config: The whole config to start with.
        env: Variables to add to the environment.
        clean_up: It is called once the process is gone, or if it could not be started.
        working_folder: Where the process starts, if not in the project.
        sandbox: What confines its commands. It is only passed on to the client.
    """

    config: Config
    env: Mapping[str, str] = field(default_factory=dict)
    clean_up: Callable[[], object] = lambda: None
    working_folder: Path | None = None
    sandbox: Any = None


Prepare = Callable[[LaunchPlan, Config], Extras]
"""Takes the plan and the config that the server would get, and returns the extras. It is called for each attempt."""


def no_extras(plan: LaunchPlan, config: Config) -> Extras:
    return Extras(config)


def abort_turns(launcher: Launcher, server: RunningServer, started_in: str) -> None:
    """Abort the running turns of every project, which a signal alone would leave unfinished in their history."""
    # Errors are ignored, because the server is about to be ended either way.
    with suppress(psutil.Error, OpenCorvusError, OSError, ValueError), ControlClient(server, _ABORT_SECONDS) as client:
        launcher.abort_turns(client, started_in, psutil.Process(server.pid).create_time())


class Child:
    """A server process.

    If it has a `log` file, it writes there and outlives this program. Otherwise it ends with this program.
    `owner_flags` are the launcher's `owner_arguments`.
    """

    def __init__(
        self, plan: LaunchPlan, config: Config, prepare: Prepare, log: Path | None, owner_flags: Sequence[str]
    ) -> None:
        self.plan = plan
        self.mark = secrets.token_hex(16)
        self.server: RunningServer | None = None
        self._log = log
        self._lines: deque[str] = deque(maxlen=_TAIL_LINES)
        self._ready_line = ""
        self._skipped: set[SkippedSetting] = set()
        self._owner = os.getpid()
        self._ending = threading.Lock()
        self._ended = False
        self._watchdog: subprocess.Popen[bytes] | None = None
        self._clean_up = ExitStack()
        started = False
        try:
            with _delay_ctrl_c():
                extras = prepare(plan, config)
                self._clean_up.callback(extras.clean_up)
                self.sandbox = extras.sandbox
                self._working_folder = extras.working_folder or plan.directory
                self._start(extras, owner_flags)
                started = True
        except BaseException:
            if started:
                self.end(abort=False)
            self._clean_up.close()
            raise

    def _start(self, extras: Extras, owner_flags: Sequence[str]) -> None:
        plan, log = self.plan, self._log
        self._port = plan.pick_port()
        flags = plan.launcher.arguments(plan.hostname, self._port, plan.log_level, owned=log is None)
        arguments = [plan.executable, *flags, *owner_flags]
        config, added = plan.launcher.with_defaults(
            extras.config, {**plan.env, **extras.env}, plan.executable, plan.directory
        )
        env = {**plan.environment(config), **extras.env, **added, tree.MARK: self.mark}
        if log:
            with open(log, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                self.popen = self._spawn(arguments, env, file)
        else:
            self.popen = self._spawn(arguments, env, subprocess.PIPE)
            self._watchdog = tree.watch(self.popen.pid, self.mark)
        self.root = psutil.Process(self.popen.pid)
        self._reader = threading.Thread(target=self._read_output, name="opencorvus-server", daemon=True)
        self._reader.start()
        if not log:
            atexit.register(self.end)

    def _spawn(self, arguments: list[str], env: dict[str, str], output: IO[bytes] | int) -> subprocess.Popen[bytes]:
        # The server gets its own process group, so Ctrl-C reaches only the caller, who can then abort the turns.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        try:
            return subprocess.Popen(
                arguments,
                cwd=self._working_folder,
                env=env,
                stdin=subprocess.PIPE if self.plan.launcher.exits_with_stdin and not self._log else subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            too_large = error.errno == errno.E2BIG
            advice = "Move large settings from config= to a settings file" if too_large else "Check the program"
            raise ServerStartError(f"Could not run {arguments[0]}: {error.strerror}. {advice}.") from None

    def _read_output(self) -> None:
        """Drain the output, since a full pipe would stop the server, and collect the exit status."""
        if pipe := self.popen.stdout:
            with pipe:
                while line := pipe.readline(_LINE_BYTES):
                    text = line.decode(errors="replace")
                    self._skipped.update(self.plan.launcher.skipped_settings(text))
                    self._lines.append(text)
                    if not self._ready_line and self._is_ready_line(text):
                        self._ready_line = text
        self.popen.wait()

    def _is_ready_line(self, text: str) -> bool:
        try:
            return self.plan.launcher.listening_port(text) is not None
        except ServerStartError:  # `listening` raises the same error again, in the caller's thread.
            return True

    def returncode(self) -> int | None:
        """Return the exit status, or None while the server runs. A fork of the owner gets -1 for any status."""
        if os.getpid() == self._owner:
            return self.popen.poll()
        return None if tree.is_alive(self.root) else -1

    def _text(self) -> str:
        return self._log.read_text("utf-8", "replace") if self._log else "".join(self._lines.copy())

    def output(self) -> str:
        """Return the last lines that the server printed."""
        lines = _COLOUR.sub("", self._text()).replace(self.plan.password, "***").splitlines()
        return "\n".join(lines[-_TAIL_LINES:]).strip()

    def output_after_exit(self) -> str:
        """Return `output` once the last lines of a server that has exited have been read."""
        self._reader.join(1)
        return self.output()

    def skipped_settings(self) -> list[SkippedSetting]:
        """See `Launcher.skipped_settings`. This covers all the output so far."""
        return self.plan.launcher.skipped_settings(self._text()) if self._log else list(self._skipped.copy())

    def has_printed_address(self) -> bool:
        """Return whether the output names an address with the server's port, in whatever words."""
        return bool(re.search(rf"https?://\S+:{self._port}\b", self._text()))

    def listening(self) -> RunningServer | None:
        """Return the server once it has said that it listens, and None until then."""
        plan = self.plan
        if not (port := plan.launcher.listening_port(self._text() if self._log else self._ready_line)):
            return None
        host = _WILDCARD_HOSTS.get(plan.hostname, plan.hostname)
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        self.server = RunningServer(url, self.root.pid, plan.kind, plan.approvals, plan.username, plan.password)
        return self.server

    def end(self, abort: bool = True) -> None:
        """Abort running turns, and return once every process is gone."""
        if os.getpid() != self._owner:  # A fork inherits this object and the exit hook, but not the server.
            return
        with self._ending:
            if self._ended:
                return
            known: set[psutil.Process] = set()
            try:
                if abort and self.server and self.popen.poll() is None:
                    known = tree.members(self.root, self.mark)
                    abort_turns(self.plan.launcher, self.server, self.plan.directory)
            finally:
                tree.end(self.root, self.mark, known)
                self.popen.poll()
                self._reader.join(2)
                if self._watchdog:
                    with self._watchdog:
                        self._watchdog.kill()
                if self.popen.stdin:
                    self.popen.stdin.close()
                self._clean_up.close()
                self._ended = True
                atexit.unregister(self.end)
