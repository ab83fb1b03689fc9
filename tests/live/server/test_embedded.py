"""The life of an embedded server."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys

import httpx
import psutil
import pytest

from opencorvus.client import AsyncOpenCorvus, OpenCorvus
from opencorvus.errors import ServerStartError
from opencorvus.server import start_server
from opencorvus.server.startup import PORT_TAKEN
from opencorvus.server.tree import is_alive
from opencorvus.testing import call, isolated_env, stall
from tests.support.bare import Turn, connect, until


@pytest.fixture
def options(kind, model, project, tmp_path):
    env = isolated_env(tmp_path / "home")
    return {"kind": kind, "directory": project, "env": env, "config": model.config(), "startup_timeout": 180}


def test_it_is_on_loopback_behind_a_password(server, kind):
    url = httpx.URL(server.url)
    assert url.host == "127.0.0.1"
    assert url.port not in (4096, 7878)
    assert server.kind == kind
    assert len(server.password) >= 32
    assert server.password not in repr(server)
    assert httpx.get(f"{server.url}/global/health", trust_env=False).status_code == 401


@pytest.mark.only("opencorvus")
def test_the_browser_tools_stay_on(http):
    assert http.get("/config").json()["mcp"]["browser"].get("enabled", True)


def test_close_aborts_turns_and_ends_the_whole_tree(options, sandbox, model, project):
    elsewhere = sandbox.project()
    # The first sleep loses its parent, and the second ignores SIGTERM.
    command = "(nohup sleep 600 >/dev/null 2>&1 & echo $! > a); trap '' TERM; echo $$ > b; exec sleep 600"
    model.script(call("bash", command=command, description="wait"), when="shell")
    model.script(gate := stall(), when="think")
    with start_server(**options, approvals="allow") as server:
        with connect(server, project) as here, connect(server, elsewhere) as there:
            Turn(here, "shell")
            thinking = Turn(there, "think")
            gate.wait()
            until(lambda: (project / "b").exists() and (project / "b").read_text())
            root = psutil.Process(server.pid)
            tree = [root, *root.children(recursive=True)]
            tree += [psutil.Process(int((project / name).read_text())) for name in "ab"]
            server.close()
        assert [each for each in tree if is_alive(each)] == []
        assert server.returncode is not None

    with start_server(**options) as server, connect(server, elsewhere) as thinking.http:
        assert thinking.messages()[-1]["info"]["error"]["name"] == "MessageAbortedError"


def test_the_environment_gives_password_and_config_and_its_proxy_is_bypassed(options, model, kind, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        proxy.setblocking(False)
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        options["env"] |= {
            f"{kind.upper()}_SERVER_PASSWORD": "from the environment",
            f"{kind.upper()}_CONFIG_CONTENT": '{"username": "ada", /* as the servers allow */ }',
        }
        model.script("Direct.")
        with OpenCorvus.embedded(**options, log_level="debug") as client:
            assert client.process.password == "from the environment"
            assert "DEBUG" in psutil.Process(client.process.pid).cmdline()
            assert client.request("GET", "/config")["username"] == "ada"
            with connect(client.process, client.directory) as http:
                assert Turn(http).text == "Direct."
        with pytest.raises(BlockingIOError):
            proxy.accept()


def test_async_in_a_new_repository(options, tmp_path):
    directory = tmp_path / "新しい project"

    async def main():
        async with AsyncOpenCorvus.embedded(**options | {"directory": directory}, init_git=True) as client:
            assert (await client.global_.health()).healthy
            return psutil.Process(client.process.pid)

    assert not is_alive(asyncio.run(main()))
    assert os.listdir(directory) == [".git"]  # starting and stopping write nothing to the project


def test_a_bad_config_names_the_setting(options):
    before = set(psutil.Process().children())
    with pytest.raises(ServerStartError, match=r"ConfigInvalidError.*snapshot"):
        start_server(**options | {"config": {"snapshot": "sometimes"}})
    assert set(psutil.Process().children()) == before


def test_a_taken_port(options):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ServerStartError) as caught:
        start_server(**options, port=(port := taken.getsockname()[1]))
    assert f"Check that port {port} is free" in str(caught.value)
    assert PORT_TAKEN.search(caught.value.output)


def test_a_killed_parent_takes_its_server_along(options):
    script = (
        "import json, sys; from opencorvus.server import start_server\n"
        "print(start_server(**json.loads(sys.argv[1])).pid, flush=True); input()"
    )
    command = [sys.executable, "-c", script, json.dumps(options, default=str)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        server = psutil.Process(int(parent.stdout.readline()))
        parent.send_signal(signal.SIGKILL)
    until(lambda: not is_alive(server))
