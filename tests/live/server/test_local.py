"""The shared local server."""

import asyncio
import json
import os
import stat
import subprocess
import sys

import psutil
import pytest

from opencorvus import local_server
from opencorvus.client import AsyncOpenCorvus, OpenCorvus
from opencorvus.errors import ServerStartError
from opencorvus.server import record
from opencorvus.server.tree import is_alive
from opencorvus.testing import isolated_env
from tests.support.bare import until


@pytest.fixture
def options(kind, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    (tmp_path / "project").mkdir()
    env = isolated_env(tmp_path / "home")
    yield {"kind": kind, "directory": str(tmp_path / "project"), "env": env, "startup_timeout": 180}
    local_server.stop()


def test_ten_racing_processes_start_one_server_that_outlives_them(options, kind, tmp_path):
    counter = tmp_path / kind
    program = os.environ.get(f"{kind.upper()}_BIN_PATH", kind)
    counter.write_text(f'#!/bin/sh\necho start >> "$0.starts"\nexec "{program}" "$@"\n')
    counter.chmod(0o755)
    script = (
        "import json, sys; from opencorvus.client import OpenCorvus\n"
        "with OpenCorvus.local(**json.loads(sys.argv[1])) as client: client.global_.health(); print(client.base_url)"
    )
    command = [sys.executable, "-c", script, json.dumps(options | {"executable": str(counter)})]
    racers = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(10)]
    urls = [racer.communicate()[0].strip() for racer in racers]

    server = local_server.status()
    assert urls == [server.url] * 10
    assert (tmp_path / f"{kind}.starts").read_text() == "start\n"
    assert (server.kind, server.approvals) == (kind, "ask")
    assert server.version
    assert server.password not in repr(server)
    assert {stat.S_IMODE(path.stat().st_mode) for path in record.home().glob("server.*")} == {0o600}

    process = psutil.Process(server.pid)
    assert local_server.stop()
    assert not is_alive(process)
    assert local_server.status() is None
    assert not local_server.stop()


def test_a_server_with_other_options_is_refused_until_a_restart(options, kind):
    OpenCorvus.local(**options, config={"username": "ada"}).close()
    first = local_server.status()
    other_kind = "opencode" if kind == "opencorvus" else "opencorvus"
    for name, value in {
        "approvals": "allow",
        "kind": other_kind,
        "config": {"username": "bob"},
        "env": {"EXTRA": "1"},
        "log_level": "debug",
        "executable": sys.executable,
    }.items():
        with pytest.raises(ServerStartError, match=f"{name}.*restart"):
            OpenCorvus.local(**options | {name: value})
    with pytest.raises(ServerStartError, match="was not found"):
        local_server.restart(executable="no-such-program")
    assert local_server.status().pid == first.pid

    async def main():
        second = await local_server.restart_async(approvals="allow", startup_timeout=180)
        async with AsyncOpenCorvus.local(directory=options["directory"], approvals="allow") as client:
            assert client.base_url == second.url
            assert (await client.request("GET", "/config"))["username"] == "ada"
        assert (await local_server.status_async()).pid == second.pid != first.pid
        assert await local_server.stop_async()

    asyncio.run(main())


@pytest.mark.only("opencode")
def test_a_dead_server_is_replaced(options):
    OpenCorvus.local(**options).close()
    first = psutil.Process(local_server.status().pid)
    first.kill()
    until(lambda: not is_alive(first))
    assert local_server.status() is None
    with OpenCorvus.local(**options) as client:
        assert client.global_.health().healthy


@pytest.mark.only("opencode")
def test_a_project_whose_denials_would_be_lost_is_refused(options, tmp_path):
    (tmp_path / "project" / "opencode.json").write_text('{"permission": {"bash": {"rm *": "deny"}}}')
    with pytest.raises(ServerStartError, match=r"permission rules.*embedded"):
        OpenCorvus.local(**options)
