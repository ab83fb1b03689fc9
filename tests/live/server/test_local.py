"""The shared local server."""

import json
import stat
import subprocess
import sys

import psutil
import pytest

from opencorvus import OpenCorvus, ServerStartError, local_server
from opencorvus.testing import call, isolated_env, stall
from tests.support.bare import Turn, configured_username, connect, until
from tests.support.processes import is_alive
from tests.support.programs import wrapped


@pytest.fixture
def options(kind, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    (tmp_path / "project").mkdir()
    env = isolated_env(tmp_path / "home")
    yield {"kind": kind, "directory": str(tmp_path / "project"), "env": env, "startup_timeout": 180}
    local_server.stop()


def test_ten_racing_processes_start_one_server_that_outlives_them(options, kind, tmp_path):
    counter = wrapped(tmp_path, kind, 'echo start >> "$0.starts"')
    script = """if True:
        import asyncio, json, sys
        from opencorvus import AsyncOpenCorvus, OpenCorvus

        async def main(options):
            async with AsyncOpenCorvus.local(**options) as client:
                print(client.base_url, (await client.info()).healthy)

        if int(sys.argv[2]) % 2:
            asyncio.run(main(json.loads(sys.argv[1])))
        else:
            with OpenCorvus.local(**json.loads(sys.argv[1])) as client:
                print(client.base_url, client.info().healthy)
    """
    command = [sys.executable, "-c", script, json.dumps(options | {"executable": str(counter)})]
    racers = [subprocess.Popen([*command, str(n)], stdout=subprocess.PIPE, text=True) for n in range(10)]
    urls = [racer.communicate()[0].strip() for racer in racers]

    server = local_server.status()
    assert urls == [f"{server.url} True"] * 10
    assert (tmp_path / f"{kind}.starts").read_text() == "start\n"
    assert (server.kind, server.approvals) == (kind, "ask")
    assert server.version
    assert server.password not in repr(server)
    home = tmp_path / "state" / "local-server"
    assert {stat.S_IMODE(path.stat().st_mode) for path in home.glob("server.*")} == {0o600}
    assert stat.S_IMODE(home.stat().st_mode) == 0o700
    assert json.loads((home / "server.json").read_text())["version"] == 1

    process = psutil.Process(server.pid)
    assert local_server.stop()
    assert not is_alive(process)
    assert local_server.status() is None
    assert not local_server.stop()


def test_a_server_with_other_options_is_refused_until_a_restart(api, options, kind):
    api.run(api.run(api.client.local(**options, config={"username": "ada"})).close())
    first = api.run(api.status())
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
            api.run(api.client.local(**options | {name: value}))
    with pytest.raises(ServerStartError, match="was not found"):
        api.run(api.restart(executable="no-such-program"))
    assert api.run(api.status()).pid == first.pid

    old = psutil.Process(first.pid)
    second = api.run(api.restart(approvals="allow", startup_timeout=180))
    assert not is_alive(old)
    with pytest.raises(ServerStartError, match="runs with approvals='allow', not 'ask'"):
        api.run(api.client.local(directory=options["directory"]))
    client = api.run(api.client.local(directory=options["directory"], approvals="allow"))
    assert (client.base_url, client.process) == (second.url, None)
    assert configured_username(second, options["directory"]) == "ada"
    api.run(client.close())
    assert api.run(api.status()).pid == second.pid
    assert api.run(api.stop())


def test_it_asks_by_default_and_stop_aborts_its_turns(options, model, project):
    options |= {"directory": project, "config": model.config()}
    model.script(call("bash", command="touch ran", description="test"), "Refused.", gate := stall())
    with OpenCorvus.local(**options) as client:
        result = client.threads.start(on_approval=lambda request: False).run("Go")
    assert [denial.tool for denial in result.denied] == ["bash"]
    assert not (project / "ran").exists()

    with connect(local_server.status(), project) as http:
        turn = Turn(http)
        gate.wait()
        restarted = local_server.restart(startup_timeout=180)
    with connect(restarted, project) as turn.http:
        assert turn.was_aborted


def test_a_dead_server_is_replaced(api, options):
    api.run(api.run(api.client.local(**options)).close())
    first = psutil.Process(local_server.status().pid)
    first.kill()
    until(lambda: not is_alive(first))
    assert api.run(api.status()) is None
    client = api.run(api.client.local(**options))
    assert api.run(client.info()).healthy
    api.run(client.close())


@pytest.mark.only("opencode1")  # Only there does the SDK restate a project's rules at the start.
def test_a_project_whose_denials_would_be_lost_is_refused(options, tmp_path):
    (tmp_path / "project" / "opencode.json").write_text('{"permission": {"bash": {"rm *": "deny"}}}')
    with pytest.raises(ServerStartError, match=r"permission rules.*embedded"):
        OpenCorvus.local(**options)
