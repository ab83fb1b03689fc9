"""The shared server's record, when it does not describe a running server."""

import asyncio
import json
import os
import subprocess
from dataclasses import asdict

import pytest

from opencorvus import AsyncOpenCorvus, OpenCorvus, ServerStartError, local_server
from opencorvus._server import record, tree
from tests.support.programs import program


def write_record(pid, **changes):
    record.home().mkdir(parents=True)
    stale = record.Record(pid, "the-mark", "http://127.0.0.1:0", "opencode", "ask", "opencode", None, "u", "p", {}, {})
    (path := record.home() / "server.json").write_text(json.dumps({"version": 1, **asdict(stale), **changes}))
    return path


@pytest.fixture
def sleeper():
    started = []

    def sleeper(mark):
        started.append(subprocess.Popen(["sleep", "600"], env={**os.environ, tree.MARK: mark}))
        return started[-1]

    yield sleeper
    for process in started:
        process.kill()
        process.wait()


async def local_async(**options):
    return await AsyncOpenCorvus.local(**options)


@pytest.mark.parametrize("stop", [local_server.stop, lambda: asyncio.run(local_server.stop_async())])
def test_stop_never_signals_a_process_that_took_over_the_id(sleeper, stop):
    bystander = sleeper("another-mark")
    path = write_record(bystander.pid)
    assert local_server.status() is None
    assert stop() is False
    assert bystander.poll() is None
    assert not path.exists()


@pytest.mark.parametrize(
    "start", [OpenCorvus.local, local_server.restart, lambda **options: asyncio.run(local_async(**options))]
)
def test_nor_does_a_start_and_one_that_fails_leaves_no_record(sleeper, tmp_path, start):
    bystander = sleeper("another-mark")
    path = write_record(bystander.pid)
    with pytest.raises(ServerStartError, match="status 3") as caught:
        start(executable=program(tmp_path / "opencode", "echo no disk; exit 3"))
    assert caught.value.output == "no disk"
    assert bystander.poll() is None
    assert not path.exists()


def test_a_server_whose_starter_was_killed_is_ended(sleeper):
    half_started = sleeper("the-mark")
    write_record(half_started.pid, url=None)
    assert local_server.status() is None
    local_server.stop()
    assert half_started.poll() is not None


def test_a_newer_format_is_refused_and_kept():
    path = write_record(1, version=2)
    with pytest.raises(ServerStartError, match=r"format version 2.*Upgrade"):
        local_server.stop()
    assert path.exists()


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "pid"', b"[]", b'{"version": 1}', b"\xff\xfe"])
def test_a_damaged_record_is_set_aside(content):
    path = write_record(1)
    path.write_bytes(content)
    with pytest.warns(UserWarning, match="damaged"):
        assert local_server.status() is None
    assert path.with_suffix(".damaged").read_bytes() == content


@pytest.mark.parametrize("pid", [0, -1, "1", None])
def test_a_record_that_names_no_single_process_is_damaged(pid):
    write_record(pid)
    with pytest.warns(UserWarning, match="damaged"):
        assert local_server.stop() is False


def test_asking_for_the_status_creates_nothing():
    assert local_server.status() is None
    assert not record.home().parent.exists()


def test_options_that_the_shared_server_lacks_are_refused():
    with pytest.raises(TypeError, match="port"):
        OpenCorvus.local(port=1)
    with pytest.raises(TypeError, match="directory"):
        local_server.restart(directory=".")


@pytest.mark.parametrize("action", [OpenCorvus.local, local_server.stop, local_server.status])
def test_a_state_folder_that_cannot_be_used_is_named(tmp_path, monkeypatch, action):
    (blocker := tmp_path / "file").touch()  # root may write to a read-only folder, but nobody below a file
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(blocker / "state"))
    with pytest.raises(ServerStartError, match=r"state folder .*OPENCORVUS_SDK_STATE_DIR"):
        action()


def test_a_record_without_a_launcher_name_still_opens():
    """The first release wrote these keys."""
    written = {"version": 1, "pid": 7, "mark": "m", "url": "http://127.0.0.1:1", "kind": "opencode", "approvals": "ask"}
    written |= {"executable": "opencode", "log_level": None, "username": "u", "password": "p", "config": {}, "env": {}}
    record.home().mkdir(parents=True)
    (record.home() / "server.json").write_text(json.dumps(written))
    assert {"version": 1, **asdict(record.read())} == written | {"launcher": None, "setup": None}
