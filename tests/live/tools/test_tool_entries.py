"""What Python tools leave on the server: after closing, a crash or a restart."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
import threading

import psutil
import pytest

from opencorvus import NetworkError, OpenCorvus, start_server
from opencorvus.testing import call, isolated_env, stall
from tests.support.runs import eventually, local_name
from tests.support.sources import fix_id, set_timing

CHILD = """
import json, os, sys
from opencorvus import OpenCorvus

def crash():
    os._exit(3)

client = OpenCorvus(**json.loads(sys.stdin.read()))
thread = client.threads.start(tools=[crash])
print(thread.id, flush=True)
thread.run("Child.")
"""


def add(a: int, b: int) -> int:
    return a + b


def use_add(model, thread):
    model.script(call("add", a=2, b=3), "Done.", when="Add.")
    return [each.output for each in thread.run("Add.").tool_calls]


def entries(http):
    if "json" not in (reply := http.get("/mcp")).headers["content-type"]:  # This is OpenCode 2.
        listed = http.get("/api/mcp", params={"location[directory]": http.params["directory"]}).json()["data"]
        return {each["name"]: each["status"]["status"] for each in listed if each["name"].startswith("ocpy")}
    return {name: each["status"] for name, each in reply.json().items() if name.startswith("ocpy")}


def files_with(project, text):
    return [path for path in project.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


def run_child(server, project):
    access = {"base_url": server.url, "kind": server.kind, "password": server.password, "directory": str(project)}
    command = [sys.executable, "-W", "ignore", "-c", CHILD]
    return subprocess.run(command, input=json.dumps(access), capture_output=True, text=True, timeout=200)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_the_secret_never_enters_the_project(sandbox, project, model, http, monkeypatch):
    secret, found = "a-secret-that-the-test-knows", []
    fix_id(monkeypatch, "secret", secret)

    def look() -> str:
        found.extend([*files_with(project, secret), secret in http.get("/config").text + http.get("/api/config").text])
        return "looked"

    model.script(call("look"), "Done.")
    with sandbox.client(project) as client:
        assert client.threads.start(tools=[look]).run("Go.").tool_calls[0].output == "looked"
    assert found == [False]


@pytest.mark.parametrize("is_async", [False, True])
def test_closing_leaves_nothing(sandbox, project, model, http, line, is_async):
    async def main():
        async with sandbox.async_client(project) as client:
            await (await client.threads.start(tools=[add])).run("Go.")
            return entries(http)

    others = set(threading.enumerate())  # Earlier tests may have left a client open on purpose.
    model.script("Done.")
    if is_async:
        before = asyncio.run(main())
    else:
        with sandbox.client(project) as client:
            client.threads.start(tools=[add]).run("Go.")
            before = entries(http)
    assert before
    assert set(entries(http).values()) == ({"disabled"} if line == "opencode1" else set())
    assert not files_with(project / ".opencorvus", f'"{min(before)}"')
    assert "opencorvus-tools" not in [thread.name for thread in set(threading.enumerate()) - others]


def test_a_script_that_never_closes_its_client_leaves_nothing_connected(server, project, model, http):
    model.script("Done.")
    child = run_child(server, project)
    assert child.returncode == 0, child.stderr
    assert set(entries(http).values()) <= {"disabled"}


@pytest.mark.parametrize("same_machine", [True, False])
def test_the_next_run_clears_a_crashed_clients_entry_and_no_other(
    sandbox, server, project, model, http, line, same_machine, monkeypatch
):
    model.script([gate := stall(), call("add", a=1, b=1)], "Done.", when="Hold on.")
    with sandbox.client(project) as live, live.threads.start(tools=[add]).run_streamed("Hold on.") as running:
        gate.wait()
        alive = entries(http)
        model.script(call("crash"), when="Child.")
        child = run_child(server, project)
        assert child.returncode == 3, child.stderr
        crashed = child.stdout.strip()
        route = f"/api/session/{crashed}/interrupt" if line == "opencode2" else f"/session/{crashed}/abort"
        http.post(route).raise_for_status()
        assert {status for name, status in entries(http).items() if name not in alive} - {"disabled"}
        if not same_machine:
            fix_id(monkeypatch, "machine", "elsewhere")

        with sandbox.client(project) as client:
            model.script("Fine.", when="Again.")
            assert client.threads.resume(crashed).run("Again.").text == "Fine."
        assert "crash" not in map(local_name, model.requests[-1].tools)
        left = entries(http)
        assert {name: left.pop(name) for name in alive} == alive
        assert set(left.values()) == ({"disabled"} if line == "opencode1" else set())
        gate.release()
        assert running.result().tool_calls[0].output == "2"


SLEEPER = """
import json, os, signal, sys
from opencorvus import OpenCorvus

def add(a: int, b: int) -> int:
    return a + b

with OpenCorvus(**json.loads(sys.argv[1])) as client:
    thread = client.threads.start(tools=[add])
    thread.run("Before.")
    os.kill(os.getpid(), signal.SIGSTOP)
    print(thread.run("After.").tool_calls[0].output)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGSTOP")
def test_a_suspended_client_holds_up_no_new_run_and_keeps_its_tools(sandbox, server, project, model):
    model.script(call("add", a=2, b=3), when="After.")
    model.respond("Fine.")
    access = {"base_url": server.url, "kind": server.kind, "password": server.password, "directory": str(project)}
    with subprocess.Popen([sys.executable, "-c", SLEEPER, json.dumps(access)], stdout=subprocess.PIPE) as child:
        try:
            eventually(lambda: psutil.Process(child.pid).status() == psutil.STATUS_STOPPED, timeout=120)
            with sandbox.client(project) as client:
                assert client.threads.start().run("Meanwhile.", timeout=45).text == "Fine."
        finally:
            child.send_signal(signal.SIGCONT)
        assert child.communicate(timeout=120)[0].strip() == b"5"


def test_tools_come_back_after_a_server_restart(kind, model, project, tmp_path):
    env = isolated_env(tmp_path) | {f"{kind.upper()}_SERVER_PASSWORD": "kept"}
    options = {"kind": kind, "directory": project, "config": model.config(), "env": env, "port": free_port()}
    with start_server(**options, startup_timeout=180) as first:
        client = OpenCorvus(first.url, kind=kind, password=first.password, directory=project)
        thread = client.threads.start(tools=[add])
        assert use_add(model, thread) == ["5"]
    with start_server(**options, startup_timeout=180), client:
        assert use_add(model, thread) == ["5"]


def test_the_server_calls_the_public_url(sandbox, model):
    port = free_port()
    with sandbox.client(tool_url=f"http://localhost:{port}/behind/a/proxy", tool_bind=("127.0.0.1", port)) as client:
        assert use_add(model, client.threads.start(tools=[add])) == ["5"]


def test_a_url_that_the_server_cannot_reach_is_an_error_that_harms_no_other_run(sandbox, project, model):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        with sandbox.client(project, tool_url=url, tool_bind=("127.0.0.1", 0)) as client:
            with pytest.raises(NetworkError, match=f"cannot reach this process's Python tools at {url}"):
                client.threads.start(tools=[add]).run("Go.")
            assert not model.requests
            model.script("Fine.")
            assert client.threads.start().run("Go.").text == "Fine."


def test_a_slow_tools_streamed_reply_is_understood(client, model, monkeypatch):
    set_timing(monkeypatch, tool_heartbeat=0.01)

    async def slow() -> str:
        await asyncio.sleep(0.3)
        return "at last"

    model.script(call("slow"), "Done.")
    assert client.threads.start(tools=[slow]).run("Go.").tool_calls[0].output == "at last"


def test_threads_that_have_run_leave_no_more_entries_than_one(client, model, http):
    assert use_add(model, client.threads.start(tools=[add])) == ["5"]
    after_one = entries(http)
    for _ in range(4):
        assert use_add(model, client.threads.start(tools=[add])) == ["5"]
    assert entries(http) == after_one
