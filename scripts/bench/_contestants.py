"""Sets up each SDK with a throwaway home, a made-up key, no telemetry and a model on loopback, and measures it."""

from __future__ import annotations

import json
import os
import subprocess
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from opencorvus._server import install
from opencorvus.testing import ScriptedModel, isolated_env
from opencorvus.testing._steps import pieces
from opencorvus.testing._wire import ModelServer

from . import _programs
from ._programs import ANSWER, Programs
from ._responses import Responses

# `make bench` sets up both environments. This SDK is installed without extras, as the peers are.
_OUR_PYTHON = str(Path(__file__).parents[2] / ".venv-plain/bin/python")
_PEERS_PYTHON = str(Path(__file__).parents[2] / ".venv-peers/bin/python")
_SAMPLE_SECONDS = 0.25
_CODEX_CONFIG = """
model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"

[model_providers.scripted]
name = "Scripted"
base_url = "http://127.0.0.1:{port}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"
"""


@dataclass(frozen=True)
class Contestant:
    """An SDK that is ready to run. `env` is its whole environment, so that no real key reaches it."""

    python: str
    programs: Programs
    env: dict[str, str]
    project: Path

    @contextmanager
    def _running(self, *arguments: str) -> Iterator[subprocess.Popen[str]]:
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [self.python, *arguments], cwd=self.project, env=self.env, stdin=pipe, stdout=pipe, text=True
        ) as process:
            yield process
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)

    def run(self, *arguments: str) -> None:
        """Run Python with these arguments."""
        with self._running(*arguments) as process:
            process.communicate()

    def first_answer(self) -> float:
        """Return the seconds from the start of a new process to its first answer."""
        start = time.perf_counter()
        with self._running("-c", self.programs.first) as process:
            answer, seconds = _line(process), time.perf_counter() - start
        if answer != ANSWER:
            raise AssertionError(f"the answer was {answer!r}")
        return seconds

    def crowd(self, count: int) -> float:
        """Return the seconds that `count` new conversations take at once."""
        with self._running("-c", self.programs.crowd, str(count)) as process:
            seconds = _line(process)
        return float(seconds)

    def crowd_memory(self, count: int) -> float:
        """Return the peak MiB of all processes during `crowd`. Reading it takes CPU time, so this run is not timed."""
        with ThreadPoolExecutor(1) as pool, self._running("-c", self.programs.crowd, str(count)) as process:
            finished, root, peak = pool.submit(_line, process), psutil.Process(process.pid), 0
            while not finished.done():
                wait([finished], _SAMPLE_SECONDS)
                peak = max(peak, _memory(root))
        return peak / 2**20


def _line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return str(process.stdout.readline().strip())


def _memory(root: psutil.Process) -> int:
    """Return the proportional set size of a process and its descendants, which counts a shared page once."""
    total = 0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def _home_and_project(folder: Path) -> tuple[dict[str, str], Path]:
    env = {name: value for name, value in isolated_env(folder / "home").items() if value}
    env |= {"PATH": os.defpath, "LANG": "C.UTF-8", "DO_NOT_TRACK": "1"}
    (project := folder / "project").mkdir()
    (project / "README.md").write_text("# Scratch project\n")
    for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Start"]):
        subprocess.run(["git", *command], cwd=project, env=env, check=True)
    return env, project


@contextmanager
def ours(folder: Path, constructor: str) -> Iterator[Contestant]:
    env, project = _home_and_project(folder)
    own_copy = install.program_path()
    env["OPENCORVUS_SDK_CACHE_DIR"] = str(own_copy.parents[2])
    env["OPENCODE_BIN_PATH"] = os.environ.get("OPENCODE_BIN_PATH") or str(own_copy)
    with ScriptedModel() as model:
        model.respond(ANSWER)
        env["OPENCODE_CONFIG_CONTENT"] = json.dumps(model.config())
        contestant = Contestant(_OUR_PYTHON, _programs.ours(constructor), env, project)
        try:
            yield contestant
        finally:
            contestant.run("-c", "from opencorvus import local_server; local_server.stop()")


@contextmanager
def claude(folder: Path) -> Iterator[Contestant]:
    env, project = _home_and_project(folder)
    off = ("DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC")
    with ScriptedModel(api="anthropic") as model:
        model.respond(ANSWER)
        env |= {"ANTHROPIC_BASE_URL": model.url.removesuffix("/v1"), "ANTHROPIC_API_KEY": "made-up"}
        yield Contestant(_PEERS_PYTHON, _programs.CLAUDE, env | dict.fromkeys(off, "1"), project)


@contextmanager
def codex(folder: Path) -> Iterator[Contestant]:
    env, project = _home_and_project(folder)
    with ModelServer(Responses, lambda model, body, headers: pieces(ANSWER)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        (settings := Path(env["HOME"], ".codex")).mkdir()
        (settings / "config.toml").write_text(_CODEX_CONFIG.format(port=server.server_port))
        try:
            yield Contestant(_PEERS_PYTHON, _programs.CODEX, env | {"OPENAI_API_KEY": "made-up"}, project)
        finally:
            server.shutdown()
