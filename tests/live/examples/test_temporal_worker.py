"""examples/temporal_worker.py, with a real Temporal server."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from opencorvus import OpenCorvus, local_server
from opencorvus.testing import ScriptedModel, call, isolated_env, stall
from tests.support.runs import eventually

EXAMPLE = Path(__file__).parents[3] / "examples" / "temporal_worker.py"

pytestmark = pytest.mark.skipif(not shutil.which("temporal"), reason="needs Temporal's command, temporal, on the path")


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(*command, stdout=subprocess.PIPE):
            process = stack.enter_context(subprocess.Popen(command, stdout=stdout, text=True))
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def temporal(start, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("TEMPORAL_ADDRESS", f"127.0.0.1:{port}")
    start(
        "temporal", "server", "start-dev", "--headless", "--ip=127.0.0.1", f"--port={port}", stdout=subprocess.DEVNULL
    )
    describe = ["temporal", "operator", "namespace", "describe", "--namespace=default"]
    eventually(lambda: subprocess.run(describe, capture_output=True, check=False).returncode == 0, 120)


@pytest.fixture
def host(kind, own_model, tmp_path, monkeypatch):
    """A client of the host's shared server, which the workers find running."""
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", os.fspath(tmp_path / "state"))
    (project := tmp_path / "project").mkdir()
    options = {"kind": kind, "config": own_model.config(), "env": isolated_env(tmp_path / "home")}
    try:
        with OpenCorvus.local(directory=project, startup_timeout=180, **options) as client:
            yield client
    finally:
        local_server.stop()


@pytest.fixture
def own_model():
    with ScriptedModel() as model:
        yield model


def test_a_prompt_runs_once_although_its_workers_die_in_mid_turn(temporal, host, own_model, start):
    def worker():
        process = start(sys.executable, EXAMPLE, "work", host.directory)
        assert process.stdout.readline().startswith("Taking jobs")
        return process

    notes = Path(host.directory, "notes.txt")
    write = call("write", filePath=str(notes), content="Once.")
    own_model.script([killed := stall(), write], [stopped := stall(), "Wrote it."], when="Write.")
    own_model.script("Hello.", when="Greet.")
    first = worker()
    batch = start(sys.executable, EXAMPLE, "submit", "Write.", "Greet.")
    killed.wait(120)
    first.kill()
    first.wait()
    killed.release()
    eventually(lambda: any(thread.pending() for thread in host.threads.list()))
    assert not notes.exists()

    second = worker()
    stopped.wait(120)
    second.terminate()
    assert second.wait(60) == 0
    worker()
    stopped.release()

    assert batch.communicate(timeout=120)[0].splitlines() == ["Wrote it.", "Hello."]
    assert sorted(turn.prompt for thread in host.threads.list() for turn in thread.turns()) == ["Greet.", "Write."]
    assert (len(own_model.requests), notes.read_text()) == (3, "Once.")
