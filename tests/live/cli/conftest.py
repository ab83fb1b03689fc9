"""The command runs as a process of its own, on pipes or on a terminal."""

import json
import os
import re
import select
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from opencorvus.testing import isolated_env
from tests.live.runs.conftest import _shared_project, project  # noqa: F401
from tests.support.processes import environment_with

COMMAND = [sys.executable, "-m", "opencorvus.cli"]
# This makes the pseudo-terminal the command's controlling terminal, as it is in a shell.
WITH_TERMINAL = [
    sys.executable,
    "-c",
    "import fcntl, termios, opencorvus.cli; fcntl.ioctl(2, termios.TIOCSCTTY, 0); opencorvus.cli.main()",
]
PATIENCE = 180


class Terminal:
    """A command on a pseudo-terminal."""

    def __init__(self, words, env, cwd, piped=None):
        self._master, slave = os.openpty()
        streams = {"stdin": slave if piped is None else subprocess.PIPE, "stdout": slave, "stderr": slave}
        self.process = subprocess.Popen([*WITH_TERMINAL, *words], env=env, cwd=cwd, start_new_session=True, **streams)
        if piped is not None:
            with self.process.stdin as pipe:
                pipe.write(piped.encode())
        os.close(slave)
        self._data = b""

    @property
    def raw(self):
        return self._data.decode(errors="replace")

    @property
    def screen(self):
        return re.sub(r"\x1b\[[\d;]*m|\r", "", self.raw)

    def _read(self, deadline):
        assert select.select([self._master], [], [], max(0, deadline - time.monotonic()))[0], self.screen
        try:
            chunk = os.read(self._master, 65536)
        except OSError:  # Linux's way to say that the other side has closed
            chunk = b""
        self._data += chunk
        return chunk

    def expect(self, text, times=1):
        deadline = time.monotonic() + PATIENCE
        while self.screen.count(text) < times:
            assert self._read(deadline), self.screen

    def type(self, text):
        os.write(self._master, text.encode())

    def wait(self):
        deadline = time.monotonic() + PATIENCE
        while self._read(deadline):
            pass
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._master)


class Corvus:
    def __init__(self, env, cwd, stack):
        self.env, self.cwd, self._stack = env, cwd, stack

    def __call__(self, *words, input="", **env):
        done = subprocess.run(
            [*COMMAND, *map(str, words)],
            input=input,
            env=self.env | env,
            cwd=self.cwd,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert "Traceback" not in done.stderr
        return done

    def merged(self, *words, **env):
        """Run the command as `2>&1` does, and return its lines."""
        streams = {"stdin": subprocess.DEVNULL, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        command = [*COMMAND, *words]
        return subprocess.check_output(
            command, env=self.env | env, cwd=self.cwd, timeout=PATIENCE, **streams
        ).splitlines()

    def start(self, *words):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen([*COMMAND, *words], env=self.env, cwd=self.cwd, **pipes)
        self._stack.callback(process.kill)
        return process

    def on_terminal(self, *words, piped=None):
        terminal = Terminal(list(map(str, words)), self.env | {"TERM": "xterm"}, self.cwd, piped)
        self._stack.callback(terminal.close)
        return terminal


@pytest.fixture
def _env(tmp_path):
    own = {"OPENCORVUS_SDK_STATE_DIR": str(tmp_path / "state"), "PYTHONUTF8": "1", "NO_COLOR": None}
    return environment_with(isolated_env(tmp_path / "home") | own)


@pytest.fixture
def corvus(_env, server, project):  # noqa: F811
    """The command, in the project, with the server's URL and password in its environment."""
    with ExitStack() as stack:
        yield Corvus(
            _env | {"OPENCORVUS_SERVER_URL": server.url, "OPENCORVUS_SERVER_PASSWORD": server.password}, project, stack
        )


@pytest.fixture
def alone(_env, kind, model, tmp_path):
    """The command with no URL, so that it starts a server itself."""
    (tmp_path / "project").mkdir()
    env = _env | {f"{kind.upper()}_CONFIG_CONTENT": json.dumps(model.config())}
    with ExitStack() as stack:
        corvus = Corvus(env, tmp_path / "project", stack)
        yield corvus
        corvus("server", "stop")
