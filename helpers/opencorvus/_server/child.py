"""One run of the server's program: spawn it, keep its output, and end it."""

from __future__ import annotations

import atexit
import errno
import os
import re
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import psutil

from .._backends.settings import Config
from ..errors import ServerStartError
from . import control, tree
from .guards import Guards
from .plan import LaunchPlan

_READY = re.compile(r"(opencorvus|opencode) server listening on http://\S+:(\d+)\s")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_TAIL_LINES = 40
_LINE_BYTES = 2000
_VERSION_SECONDS = 10.0
_WILDCARD_HOSTS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. In the middle of a spawn, it would leave a process that nobody knows of."""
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


class Child:
    """A server process. With a `log` it writes there and outlives this program; without, it ends with it.

    `watch` has the flags that make the server itself see to that.
    """

    def __init__(self, plan: LaunchPlan, config: Config, log: Path | None = None, watch: Sequence[str] = ()) -> None:
        self.plan = plan
        self.mark = secrets.token_hex(16)
        self.server: control.RunningServer | None = None
        self.owners_folder: Path | None = None
        self._guards = Guards(plan, lasting=log is not None)
        self._log = log
        self._lines: deque[str] = deque(maxlen=_TAIL_LINES)
        self._ready: re.Match[str] | None = None
        self._owner = os.getpid()
        self._ending = threading.Lock()
        self._ended = False
        self._watchdog: subprocess.Popen[bytes] | None = None
        started = False
        try:
            with _ctrl_c_held():
                self._start(config, watch)
                started = True
        except BaseException:
            if started:
                self.end(abort=False)
            self._guards.remove()
            raise

    def _start(self, config: Config, watch: Sequence[str]) -> None:
        plan, log = self.plan, self._log
        arguments = plan.arguments(plan.pick_port())
        env = self._guards.environment(config) | {tree.MARK: self.mark}
        if log:
            with open(log, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                self.popen = self._spawn(arguments, env, file)
        else:
            self.popen = self._spawn([*arguments, *watch], env, subprocess.PIPE)
            self._watchdog = tree.watch(self.popen.pid, self.mark)
        self.root = psutil.Process(self.popen.pid)
        self._reader = threading.Thread(target=self._attend, name="opencorvus-server", daemon=True)
        self._reader.start()
        if not log:
            atexit.register(self.end)

    def _spawn(self, arguments: list[str], env: dict[str, str], output: IO[bytes] | int) -> subprocess.Popen[bytes]:
        # In a group of its own, so that Ctrl-C reaches only the caller, who can then abort turns in good order.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        try:
            return subprocess.Popen(
                arguments,
                cwd=self.plan.directory,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            too_large = error.errno == errno.E2BIG
            advice = "Move large settings from config= to a settings file" if too_large else "Check the program"
            raise ServerStartError(f"Could not run {arguments[0]}: {error.strerror}. {advice}.") from None

    def _attend(self) -> None:
        """Drain the output, since a full pipe would stop the server, and collect the exit status."""
        if pipe := self.popen.stdout:
            with pipe:
                while line := pipe.readline(_LINE_BYTES):
                    self._lines.append(text := line.decode(errors="replace"))
                    self._ready = self._ready or _READY.search(text)
        self.popen.wait()

    def returncode(self) -> int | None:
        """The exit status, or None while it runs. A fork of the owner cannot learn the status, and gets -1."""
        if os.getpid() == self._owner:
            return self.popen.poll()
        return None if tree.is_alive(self.root) else -1

    def _text(self) -> str:
        return self._log.read_text("utf-8", "replace") if self._log else "".join(self._lines.copy())

    def output(self) -> str:
        """The last lines that the server printed."""
        lines = _COLOUR.sub("", self._text()).replace(self.plan.password, "***").splitlines()
        return "\n".join(lines[-_TAIL_LINES:]).strip()

    def version(self) -> str:
        """What the program says that it is, or nothing. It is run once more for that."""
        plan = self.plan
        with tempfile.TemporaryFile() as output, suppress(ServerStartError, subprocess.TimeoutExpired):
            with self._spawn([plan.executable, "--version"], plan.env | {tree.MARK: self.mark}, output) as asked:
                try:
                    asked.wait(min(plan.timeout, _VERSION_SECONDS))
                finally:
                    asked.kill()
                    tree.end(None, self.mark)
            output.seek(0)
            return output.read(_LINE_BYTES).decode(errors="replace").strip().rpartition("\n")[2]
        return ""

    def listening(self) -> control.RunningServer | None:
        """The server, once it has said that it listens."""
        plan = self.plan
        if not (ready := _READY.search(self._text()) if self._log else self._ready):
            return None
        if ready[1] != plan.kind:
            raise ServerStartError(f"{plan.executable} is {ready[1]}, not {plan.kind}. Pass kind={ready[1]!r}.")
        host = _WILDCARD_HOSTS.get(plan.hostname, plan.hostname)
        url = f"http://[{host}]:{ready[2]}" if ":" in host else f"http://{host}:{ready[2]}"
        self.server = control.RunningServer(url, self.root.pid, plan.kind, plan.approvals, plan.username, plan.password)
        return self.server

    def end(self, abort: bool = True) -> None:
        """Abort running turns, and return once every process is gone."""
        if os.getpid() != self._owner:  # a fork inherits this object and the exit hook, but not the server
            return
        with self._ending:
            if self._ended:
                return
            known: set[psutil.Process] = set()
            try:
                if abort and self.server and self.popen.poll() is None:
                    known = tree.members(self.root, self.mark)
                    control.abort_turns(self.server, self.plan.directory)
            finally:
                tree.end(self.root, self.mark, known)
                self.popen.poll()
                self._reader.join(2)
                if self._watchdog:
                    with self._watchdog:
                        self._watchdog.kill()
                self._guards.remove()
                self._ended = True
                atexit.unregister(self.end)
