"""The life of an embedded server."""

import asyncio
import json
import os
import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from opencorvus import ServerStartError, start_server, start_server_async
from opencorvus.testing import call, isolated_env, stall
from tests.support.bare import Turn, configured_username, connect, health_path, until
from tests.support.processes import is_alive
from tests.support.programs import wrapped

# The server makes the pipe that it shares with this program non-blocking, so a write must wait for room itself.
FLOOD = r"""
import contextlib, os, select

for fd, data in (1, b"a line\n" * 300_000), (2, bytes(3_000_000)), (1, b"\nthe end\n"):
    rest = memoryview(data)
    while rest:
        select.select([], [fd], [])
        with contextlib.suppress(BlockingIOError):
            rest = rest[os.write(fd, rest) :]
"""


@pytest.fixture
def options(kind, model, project, tmp_path):
    env = isolated_env(tmp_path / "home")
    return {"kind": kind, "directory": project, "env": env, "config": model.config(), "startup_timeout": 180}


def test_it_is_on_loopback_behind_a_password(server, kind, line):
    url = httpx.URL(server.url)
    assert url.host == "127.0.0.1"
    assert url.port not in (4096, 7878)
    assert server.kind == kind
    assert len(server.password) >= 32
    assert server.password not in repr(server)
    assert httpx.get(server.url + health_path(line), trust_env=False).status_code == 401
    process = psutil.Process(server.pid)
    assert server.password not in " ".join(process.cmdline())
    listening = [each.laddr for each in process.net_connections() if each.status == psutil.CONN_LISTEN]
    assert ("127.0.0.1", url.port) in listening
    assert {address.ip for address in listening} == {"127.0.0.1"}


@pytest.mark.only("opencorvus")
def test_the_browser_tools_stay_on(http):
    assert http.get("/config").json()["mcp"]["browser"].get("enabled", True)


def test_close_aborts_turns_and_ends_the_whole_tree(api, options, sandbox, model, project):
    elsewhere = sandbox.project()
    # The first sleep loses its parent, and the second ignores SIGTERM.
    command = "(nohup sleep 600 >/dev/null 2>&1 & echo $! > a); trap '' TERM; echo $$ > b; exec sleep 600"
    model.script(call("bash", command=command, description="wait"), when="shell")
    model.script(gate := stall(), when="think")
    client = api.run(api.client.embedded(**options, approvals="allow"))
    with client.process as server, connect(server, project) as here, connect(server, elsewhere) as there:
        Turn(here, "shell")
        thinking = Turn(there, "think")
        gate.wait()
        until(lambda: (project / "b").exists() and (project / "b").read_text())
        root = psutil.Process(server.pid)
        tree = [root, *root.children(recursive=True)]
        tree += [psutil.Process(int((project / name).read_text())) for name in "ab"]
        api.run(client.close())
        assert [each for each in tree if is_alive(each)] == []
        assert server.returncode is not None

    with start_server(**options) as server, connect(server, elsewhere) as thinking.http:
        assert thinking.was_aborted


def test_password_config_and_log_level_arrive_and_no_proxy_is_used(api, options, model, kind, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        proxy.setblocking(False)
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        options["env"] |= {
            f"{kind.upper()}_SERVER_PASSWORD": "from: the environment, é",
            f"{kind.upper()}_CONFIG_CONTENT": '{"username": "ada", /* as the servers allow */ }',
        }
        model.script("Direct.")
        client = api.run(api.client.embedded(**options, log_level="debug"))
        with client.process as server:
            assert server.password == "from: the environment, é"
            assert "DEBUG" in map(str.upper, psutil.Process(server.pid).cmdline())
            assert configured_username(server, server.directory) == "ada"
            assert api.run(api.run(client.threads.start()).run("Hello")).text == "Direct."
            api.run(client.close())
        with pytest.raises(BlockingIOError):
            proxy.accept()


def test_the_process_alone_in_a_new_repository(options, tmp_path, line):
    directory = tmp_path / "新しい project"

    async def main():
        async with start_server_async(**options | {"directory": directory}, init_git=True) as server:
            with connect(server, directory) as http:
                assert http.get(health_path(line)).json()["version"]
            return psutil.Process(server.pid)

    assert not is_alive(asyncio.run(main()))
    assert os.listdir(directory) == [".git"]  # starting and stopping write nothing to the project


def test_output_is_drained_long_after_the_start_and_a_crash_leaves_nothing(options, kind, tmp_path):
    flood = f"""(
        until [ -e "$0.go" ]; do sleep 0.1; done
        {shlex.join([sys.executable, "-c", FLOOD])}; exec sleep 600
    ) & echo $! > "$0.pid" """
    with start_server(**options, executable=wrapped(tmp_path, kind, flood)) as server:
        (tmp_path / f"{kind}.go").touch()
        until(lambda: "the end" in server.output.splitlines())
        assert len(server.output) < 100_000
        leftover = psutil.Process(int((tmp_path / f"{kind}.pid").read_text()))
        psutil.Process(server.pid).kill()
        assert until(lambda: server.returncode) == -signal.SIGKILL
    assert not is_alive(leftover)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_does_not_stop_its_parents_server(server, http, line):
    if not (child := os.fork()):
        try:
            server.close()
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    assert http.get(health_path(line)).json()["version"]


def test_a_bad_config_names_the_setting(api, options):
    before = set(psutil.Process().children())
    with pytest.raises(ServerStartError, match=r"[Ii]nvalid.*snapshot.*\nCorrect config="):
        api.run(api.client.embedded(**options | {"config": {"snapshot": "sometimes"}}))
    assert set(psutil.Process().children()) == before


def test_a_broken_settings_file_is_named_and_its_keys_are_not_quoted(options, kind, project):
    path = project / {"opencode": "opencode.json", "opencorvus": ".opencorvus/opencorvus.jsonc"}[kind]
    path.parent.mkdir(exist_ok=True)
    path.write_text('{"provider": {"p": {"options": {"apiKey": "sk-secret" "oops"}}}}')
    with pytest.raises(ServerStartError, match=path.name) as caught:
        start_server(**options, trust_project=True)
    assert "sk-secret" not in str(caught.value)


def test_a_taken_port(options):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ServerStartError) as caught:
        start_server(**options, port=(port := taken.getsockname()[1]))
    assert f"Check that port {port} is free" in str(caught.value)
    assert caught.value.output


def test_a_port_that_is_taken_just_after_it_was_chosen_is_replaced(options, kind, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        first_time = f'[ -e "$0.ran" ] || set -- serve --hostname 127.0.0.1 --port {port}; echo start >> "$0.ran"'
        with start_server(**options, executable=wrapped(tmp_path, kind, first_time)) as server:
            assert httpx.URL(server.url).port != port
    assert (tmp_path / f"{kind}.ran").read_text() == "start\n" * 2


@pytest.mark.only("opencorvus")
def test_a_machine_without_ps_is_told_so(options, tmp_path):
    options["env"]["PATH"] = str(tmp_path)
    with pytest.raises(ServerStartError, match=r"needs `ps`.*procps"):
        start_server(**options, executable=wrapped(tmp_path, "opencorvus", f"PATH='{os.environ['PATH']}'"))


@pytest.mark.parametrize(
    ("flavour", "ending"),
    [*((flavour, end) for end in ("exception", "ctrl-c", "exit") for flavour in ("sync", "async")), ("sync", "kill")],
)
def test_nothing_outlives_the_owner(options, kind, tmp_path, flavour, ending):
    options["executable"] = wrapped(tmp_path, kind, '(sleep 600 >/dev/null 2>&1 & echo $! > "$0.pid")')
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("owner.py"), flavour, ending, json.dumps(options, default=str)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as owner:
        server = psutil.Process(int(owner.stdout.readline()))
        family = [*psutil.Process(owner.pid).children(recursive=True)]
        assert server in family
        family.append(psutil.Process(int((tmp_path / f"{kind}.pid").read_text())))
        print(file=owner.stdin, flush=True)
        if ending in ("ctrl-c", "kill"):
            assert owner.stdout.readline() == "waiting\n"
            os.killpg(owner.pid, signal.SIGINT if ending == "ctrl-c" else signal.SIGKILL)  # as a terminal does
        assert owner.stdout.read() == ("stopped\n" if ending in ("exception", "ctrl-c") else "")
    if ending == "kill":
        until(lambda: not any(map(is_alive, family)))
    assert [each for each in family if is_alive(each)] == []
