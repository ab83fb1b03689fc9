"""Limits on runs at once, and faults on the way to a turn."""

import os
import signal
import socket
import threading
from contextlib import ExitStack

import httpx
import psutil
import pytest

from opencorvus import Defer, OpenCorvus, TurnFailedError, UnsupportedError, approve_all, start_server
from opencorvus.testing import call, isolated_env, stall
from tests.support.runs import eventually, prompts_of, shell
from tests.support.sources import set_timing


def is_prompt(request):
    return request.method == "POST" and request.url.path.endswith(("/message", "/prompt_async", "/prompt"))


class Gateway(httpx.HTTPTransport):
    """Answers the first request that `picks` with `status`, and keeps it in `held`."""

    def __init__(self, picks, status):
        super().__init__()
        self.held, self._picks, self._status = None, picks, status

    def handle_request(self, request):
        if self.held is None and self._picks(request):
            self.held = request
            return httpx.Response(self._status)
        return super().handle_request(request)


def test_runs_past_the_limit_wait_their_turn(connect, relay, model):
    gates = [stall() for _ in range(4)]
    model.respond(lambda request: [gates[int(request.prompt[-1])], f"Echo {request.prompt[-1]}"])
    client = connect(base_url=relay.url, max_concurrent_runs=2)
    runs = [client.threads.start().run_streamed(f"Job {number}") for number in range(4)]
    gates[0].wait(), gates[1].wait()
    assert relay.prompts == 2
    gates[1].release()
    gates[2].wait()
    assert relay.prompts == 3
    for gate in gates:
        gate.release()
    assert [run.result().text for run in runs] == [f"Echo {number}" for number in range(4)]
    with pytest.raises(ValueError, match="max_concurrent_runs must be a whole number above 0"):
        connect(max_concurrent_runs=0)


@pytest.mark.parametrize("waits_for", ["handler", "deferral", "tool", "hook"])
def test_a_run_that_waits_for_the_users_code_holds_no_slot(sandbox, project, model, waits_for):
    answers = []

    def consult() -> str:
        """Ask another agent."""
        answers.append(client.threads.start().run("Inner.", timeout=60).text)
        return answers[-1]

    options = {
        "handler": {"on_approval": lambda request: bool(consult())},
        "deferral": {"on_approval": lambda request: Defer()},
        "tool": {"tools": [consult]},
        "hook": {"on_approval": approve_all, "before_tool": lambda call: consult() and None},
    }[waits_for]
    model.script(call("consult") if waits_for == "tool" else shell("ls"), "Done.", when="Outer.")
    model.script("Inner answer.", when="Inner.")
    with sandbox.client(project, max_concurrent_runs=1) as client:
        thread = client.threads.start(**options)
        with thread.run_streamed("Outer.") as run:
            if waits_for == "deferral":
                consult()
                thread.resolve(eventually(thread.pending)[0].id, True)
            assert (run.result().text, answers) == ("Done.", ["Inner answer."])


@pytest.mark.only("opencode")
def test_a_run_holds_no_socket(sandbox, project, model):
    gate, port = stall(), httpx.URL(sandbox.server.url).port
    model.respond(lambda request: [gate, "Done."])

    def sockets():
        return sum(bool(each.raddr) and each.raddr.port == port for each in psutil.Process().net_connections())

    unpooled = httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))
    before = sockets()
    with sandbox.client(project, transport=unpooled) as client:
        runs = [client.threads.start().run_streamed("Go.") for _ in range(8)]
        eventually(lambda: len(model.requests) == 8)
        eventually(lambda: sockets() <= before + 1)
        gate.release()
        assert [run.result().text for run in runs] == ["Done."] * 8


@pytest.mark.only("opencode2")
@pytest.mark.parametrize("status", [204, 504])
def test_a_prompt_that_a_gateway_holds_back_is_sent_again_and_runs_once(
    sandbox, project, model, http, monkeypatch, status
):
    set_timing(monkeypatch, dropped=0.3)
    model.script("Done.", "Next.")
    gateway = Gateway(is_prompt, status)
    with sandbox.client(project, transport=gateway) as client:
        thread = client.threads.start()
        assert thread.run("Go.").text == "Done."
        assert gateway.handle_request(gateway.held).status_code == 200
        assert thread.enqueue("Next.").result().text == "Next."
    assert (prompts_of(http, thread), len(model.requests)) == (["Go.", "Next."], 2)


@pytest.mark.only("opencode1", "opencorvus")
def test_a_prompt_that_a_gateway_delivers_late_is_safe_to_retry(sandbox, project, model, http, monkeypatch):
    set_timing(monkeypatch, dropped=0.3)
    model.script("Done.")
    gateway = Gateway(is_prompt, 504)
    with sandbox.client(project, transport=gateway) as client:
        thread = client.threads.start()
        with pytest.raises(TurnFailedError, match=r"may still arrive and run.*idempotency_key"):
            thread.run("Go.", idempotency_key="job")
        monkeypatch.undo()
        assert thread.run("Go.", idempotency_key="job").text == "Done."
        assert gateway.handle_request(gateway.held).status_code in (200, 204)
        assert thread.enqueue("Go.", idempotency_key="job").result().text == "Done."
    assert (prompts_of(http, thread), len(model.requests)) == (["Go."], 1)


@pytest.mark.only("opencode1")
def test_a_prompt_that_is_accepted_and_starts_no_turn_is_noticed(sandbox, project, monkeypatch):
    set_timing(monkeypatch, dropped=0.3)
    with (
        sandbox.client(project, transport=Gateway(is_prompt, 204)) as client,
        pytest.raises(TurnFailedError, match="accepted, and no turn began"),
    ):
        client.threads.start().run("Go.", timeout=60)


def test_offering_python_tools_is_tried_again(sandbox, project, model):
    def ping() -> str:
        """Ping."""
        return "pong"

    model.script(call("ping"), "Done.")
    gateway = Gateway(lambda request: request.method in ("POST", "PUT") and "/mcp" in request.url.path, 502)
    with sandbox.client(project, transport=gateway) as client:
        assert client.threads.start(tools=[ping]).run("Go.").tool_calls[0].output == "pong"
    assert gateway.held


@pytest.mark.only("opencorvus")
def test_a_prompt_that_would_break_the_server_is_refused(thread, http):
    with pytest.raises(UnsupportedError, match="at most 16 MiB"):
        thread.run("x" * 50_000_000)
    assert prompts_of(http, thread) == []


@pytest.fixture
def restartable(model, kind, tmp_path):
    """A client, and a function that kills its server and starts another at the same address."""
    (directory := tmp_path / "project").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"kind": kind, "directory": directory, "config": model.config(), "env": isolated_env(tmp_path / "home")}
    options["env"][f"{kind.upper()}_SERVER_PASSWORD"] = "secret"
    options |= {"port": port, "startup_timeout": 180}
    with ExitStack() as stack:
        servers = [stack.enter_context(start_server(**options))]

        def restart():
            os.killpg(os.getpgid(servers[-1].pid), signal.SIGKILL)
            eventually(lambda: servers[-1].returncode is not None)
            servers.append(stack.enter_context(start_server(**options)))

        with OpenCorvus(servers[0].url, kind=kind, password="secret", directory=directory) as client:
            yield client, restart


@pytest.mark.only("opencode")
def test_a_turn_that_a_restart_dropped_is_noticed(restartable, model, monkeypatch):
    set_timing(monkeypatch, patience=200.0)  # so that a request which the starting server never answers would show
    client, restart = restartable
    model.script(["So far", stall()])
    run = client.threads.start().run_streamed("Go.")
    next(run.text_stream)
    restart()
    with pytest.raises(TurnFailedError, match="dropped the turn"):
        run.result(timeout=100)


@pytest.mark.only("opencorvus")
@pytest.mark.parametrize("approved_by", ["its run", "a raw call"])
def test_tools_work_after_an_approval_that_outlived_the_server(restartable, model, monkeypatch, approved_by):
    set_timing(monkeypatch, patience=200.0)
    client, restart = restartable
    back, asked = threading.Event(), []
    model.respond(lambda request: "Done." if request.tool_results else shell("echo works"))
    thread = client.threads.start()
    run = thread.run_streamed("Go.", on_approval=lambda request: asked.append(request.id) or back.wait(200))
    eventually(lambda: asked)
    if approved_by == "a raw call":
        run.detach()
    restart()
    back.set()
    if approved_by == "a raw call":
        client.request("POST", f"/permission/{asked[0]}/reply", json={"decision": "allow_once"})
        eventually(lambda: next(thread.turns()).status != "unfinished")
    eventually(lambda: run.done, 120)
    calls = thread.run("Again.", on_approval=approve_all, enqueue_if_busy=True).tool_calls
    assert calls[-1].output.strip() == "works"
    assert len(calls) == 1 or approved_by == "a raw call"
