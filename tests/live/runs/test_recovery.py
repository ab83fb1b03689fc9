"""Lost connections, lost processes and lost servers."""

import json
import os
import signal
import subprocess
import sys
import threading
from base64 import b64encode
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pytest

from opencorvus import NetworkError, OpenCorvus, TurnError, TurnFailedError, TurnTimeoutError, approve_all
from opencorvus.testing import call, fail, isolated_env, stall
from tests.support import bare
from tests.support.runs import (
    Recorder,
    ask,
    delegate,
    eventually,
    is_running,
    open_requests,
    prompts_of,
    running_sessions,
    shell,
)
from tests.support.sources import set_timing


@pytest.fixture
def remote(connect, relay):
    """A client whose every connection goes through the relay."""
    return connect(base_url=relay.url)


def assert_prompted_once(relay, http, thread):
    assert (relay.prompts, prompts_of(http, thread)) == (1, ["Go."])


def test_a_cut_in_mid_text_loses_and_repeats_nothing(remote, relay, model, http):
    model.script(["One ", first := stall(), "two ", second := stall(), "three."])
    thread = remote.threads.start()
    with thread.run_streamed("Go.") as run:
        stream = run.text_stream
        seen = [next(stream)]
        relay.cut(stay_down=True)
        first.release()
        second.wait()
        streams = relay.count("GET", "/event")
        relay.mend()
        eventually(lambda: relay.count("GET", "/event") > streams)
        second.release()
        assert "".join([*seen, *stream]) == run.result().text == "One two three."
    assert len(model.requests) == 1
    assert_prompted_once(relay, http, thread)


def test_a_turn_that_ends_during_the_gap_is_returned_whole(remote, relay, model, http, project):
    todos = [{"content": "Read", "status": "completed", "priority": "high"}]
    read = call("read", filePath=str(project / "README.md"))
    model.script(["One ", gate := stall(), "two;", read], call("todowrite", todos=todos), "Three.")
    thread = remote.threads.start()
    with thread.run_streamed("Go.") as run:
        events = [next(iter(run))]
        relay.cut(stay_down=True)
        gate.release()
        eventually(lambda: not is_running(http, thread))
        relay.mend()
        events += run
        result = run.result()
    assert "".join(event.text for event in events if event.type == "text") == result.text == "One two;Three."
    assert [event.call.name for event in events if event.type == "tool_finished"] == ["read", "todowrite"]
    assert (result.usage.input_tokens, [todo.content for todo in result.todos]) == (300, ["Read"])
    assert_prompted_once(relay, http, thread)


def test_what_follows_a_gap_waits_for_what_was_missed(remote, relay, model, http, project):
    read = call("read", filePath=str(project / "README.md"))
    model.script(["One ", first := stall(), "two;", read], [second := stall(), read], "Three.")
    thread = remote.threads.start()
    with thread.run_streamed("Go.") as run:
        next(run.text_stream)
        relay.cut(stay_down=True)
        first.release()
        second.wait()
        relay.swallow, streams = b"GET /session/", relay.count("GET", "/event")
        relay.mend()
        eventually(lambda: relay.count("GET", "/event") > streams)
        second.release()
        eventually(lambda: not is_running(http, thread))
        relay.swallow = None
        assert (run.result().text, run.result().final_text) == ("One two;Three.", "Three.")


def test_a_server_that_sends_events_but_answers_no_request_gives_an_error(remote, relay, model, monkeypatch):
    model.script(gate := stall())
    set_timing(monkeypatch, unreadable=1.0)
    with remote.threads.start().run_streamed("Go.") as run:
        gate.wait()
        relay.swallow = b"GET /session/"
        relay.cut()
        with pytest.raises(TurnFailedError, match="could not be read"):
            run.result(timeout=25)


def test_a_malformed_event_breaks_no_run(connect, relay, model, project):
    thread = connect(base_url=relay.url).threads.start()
    model.script(["One ", gate := stall(), "two."])
    with thread.run_streamed("Go.") as run:
        next(run.text_stream)
        for type in ("message.part.updated", "message.part.delta", "session.step.started", "permission.asked"):
            subject = {"sessionID": thread.id}
            relay.add_event({"type": type, "properties": subject, "data": subject}, project)
        gate.release()
        assert run.result().text == "One two."


def test_a_failure_during_the_gap_is_raised(remote, relay, model, http, line):
    model.script(["Half ", gate := stall(), fail(400, "broke down")])
    model.respond(fail(400, "broke down"))  # OpenCode 2 asks the model for the rest.
    thread = remote.threads.start()
    with thread.run_streamed("Go.") as run:
        next(run.text_stream)
        relay.cut(stay_down=True)
        gate.release()
        eventually(lambda: not is_running(http, thread))
        relay.mend()
        with pytest.raises(TurnFailedError, match="broke down"):
            run.result()
    assert len(model.requests) == (2 if line == "opencode2" else 1)


@pytest.mark.parametrize("source", ["approval", "question", "sub-agent"])
def test_a_request_raised_during_the_gap_reaches_its_handler_once(remote, relay, model, http, kind, project, source):
    step = {"approval": shell("touch yes.txt"), "question": ask(kind, "Which?"), "sub-agent": delegate(kind, "Chores.")}
    model.script([gate := stall(), step[source]], "Done.", when="Go.")
    model.script(shell("touch yes.txt"), "Did them.", when="Chores.")
    approvals, questions = Recorder(True), Recorder("Red")
    thread = remote.threads.start(on_approval=approvals, on_question=questions)
    with thread.run_streamed("Go.") as run:
        gate.wait()
        relay.cut(stay_down=True)
        gate.release()
        eventually(lambda: open_requests(http, thread))
        relay.mend()
        assert run.result().text == "Done."
    asked = [request.tool for request in approvals.requests + questions.requests if request.tool != "delegate_agent"]
    assert asked == (["question"] if source == "question" else ["bash"])
    assert (project / "yes.txt").exists() == (source != "question")


def test_an_answer_given_during_the_gap_is_delivered_and_not_asked_for_again(remote, relay, model, project):
    model.script(shell("echo x >> count.txt"), "Done.")
    asked = Recorder(lambda request: relay.cut(stay_down=True) or True)
    with remote.threads.start(on_approval=asked).run_streamed("Go.") as run:
        eventually(lambda: asked.requests and relay.refused > 3)
        relay.mend()
        assert run.result().text == "Done."
    assert (len(asked.requests), (project / "count.txt").read_text()) == (1, "x\n")


@pytest.mark.only("opencode1")
def test_a_server_that_cannot_list_its_approvals_holds_up_no_run(connect, relay, sandbox, model, monkeypatch):
    # A request that is never answered spoils its project's list for good.
    directory = sandbox.project({"opencode.json": json.dumps({"permission": {"glob": "ask"}})})
    fetch = call("glob", pattern="*")
    model.script(fetch, when="Fetch.")
    model.script([gate := stall(), fetch], when="Go.")
    model.script(fail(400, "its own cause"), when="Fail.")
    client, remote = connect(directory=directory), connect(directory=directory, base_url=relay.url)
    with bare.connect(sandbox.server, directory) as http:
        over = threading.Event()
        with client.threads.start(on_approval=lambda request: over.wait(120)).run_streamed("Fetch.") as run:
            next(event for event in run if event.type == "approval")
            assert http.get("/permission").status_code == 400
            with pytest.raises(TurnFailedError, match="its own cause"):
                client.threads.start().run("Fail.")
        over.set()
        assert http.get("/permission").json() == []

        set_timing(monkeypatch, approval_list=1.0)
        with remote.threads.start(on_approval=approve_all).run_streamed("Go.") as run:
            gate.wait()
            relay.cut(stay_down=True)
            gate.release()
            eventually(lambda: http.get("/permission").status_code == 400)
            relay.mend()
            with pytest.raises(TurnFailedError, match=r"glob .* cannot list its approvals"):
                run.result()
        assert running_sessions(http) == []


def test_connections_that_keep_breaking_change_nothing(remote, relay, model, http, project):
    steps = [[f"Step {n} ", stall(0.1), "of four;", shell(f"echo {n} >> count.txt")] for n in range(4)]
    model.script([gate := stall(), *steps[0]], *steps[1:], "The end.")
    thread = remote.threads.start(on_approval=(asked := Recorder(True)))
    over = threading.Event()

    def keep_cutting():
        while not over.wait(0.4):
            relay.cut()

    with thread.run_streamed("Go.") as run:
        gate.wait()
        threading.Thread(target=keep_cutting).start()
        gate.release()
        try:
            text = "".join(run.text_stream)
        finally:
            over.set()
    assert text == run.result().text == "".join(f"Step {n} of four;" for n in range(4)) + "The end."
    assert (len(asked.requests), len(model.requests), (project / "count.txt").read_text()) == (4, 5, "0\n1\n2\n3\n")
    assert_prompted_once(relay, http, thread)


@pytest.mark.only("opencode2")
@pytest.mark.parametrize("lost", ["request", "reply"])
@pytest.mark.parametrize("options", [{}, {"idempotency_key": "job"}], ids=["no key", "key"])
def test_a_prompt_whose_connection_was_cut_runs_once(remote, relay, model, http, lost, options):
    model.script("Done.")
    thread = remote.threads.start()
    held = (relay.hold_request if lost == "request" else relay.hold_reply)(f"POST /session/{thread.id}/prompt")
    with thread.run_streamed("Go.", **options) as run:
        held.wait()
        relay.cut()
        assert run.result().text == "Done."
    assert (prompts_of(http, thread), len(model.requests)) == (["Go."], 1)


@pytest.mark.only("opencode1", "opencorvus")  # They would run a second copy too.
def test_a_prompt_that_was_lost_on_its_way_is_not_sent_again(remote, relay, model, http, monkeypatch):
    set_timing(monkeypatch, dropped=0.5)
    thread = remote.threads.start()
    relay.swallow = f"POST /session/{thread.id}/".encode()
    with pytest.raises(TurnFailedError, match=r"no sign of the prompt.* may still arrive"):
        thread.run("Go.")
    assert (prompts_of(http, thread), model.requests) == ([], [])


def test_an_interrupt_during_the_gap_is_delivered_after_it(remote, relay, model, http):
    model.script(gate := stall())
    thread = remote.threads.start()
    run = thread.run_streamed("Go.")
    gate.wait()
    relay.cut(stay_down=True)
    threading.Timer(1, relay.mend).start()
    run.interrupt()
    assert not is_running(http, thread)


@pytest.mark.parametrize("fault", ["refuses", "is silent"])
def test_a_server_that_stays_out_of_reach_gives_an_error(connect, relay, model, monkeypatch, fault):
    set_timing(monkeypatch, quiet_poll=2.0)
    model.script(["So far", stall()])
    with connect(base_url=relay.url).threads.start().run_streamed("Go.") as run:
        next(run.text_stream)
        set_timing(monkeypatch, patience=1.0)
        relay.cut(stay_down=True) if fault == "refuses" else relay.freeze()
        with pytest.raises(TurnFailedError, match="no sign of life") as raised:
            run.result(timeout=60)
    assert isinstance(raised.value.__cause__, NetworkError)
    assert raised.value.result.text.startswith("So ")


def test_a_timeout_holds_when_the_server_is_silent(remote, relay, monkeypatch):
    set_timing(monkeypatch, stop_grace=0.5)
    thread = remote.threads.start()
    relay.freeze()
    with pytest.raises(TurnTimeoutError):
        thread.run("Go.", timeout=0.5)
    relay.mend()


def test_a_thread_that_another_client_deletes_ends_its_run(thread, model, http):
    model.script(["So far", gate := stall()])
    with thread.run_streamed("Go.") as run:
        next(run.text_stream)
        http.delete(bare.session_path(http, thread.id)).raise_for_status()
        gate.release()
        with pytest.raises(TurnError) as raised:
            run.result(timeout=60)
    assert raised.value.result.text.startswith("So ")


def test_a_killed_server_gives_an_error_and_its_turn_is_not_run_again(model, kind, tmp_path):
    model.script(["So far", stall()], "Back.")
    (directory := tmp_path / "project").mkdir()
    options = {"kind": kind, "directory": directory, "config": model.config(), "env": isolated_env(tmp_path / "home")}
    with OpenCorvus.embedded(**options, startup_timeout=180) as client:
        run = client.threads.start().run_streamed("Go.")
        next(run.text_stream)
        os.killpg(os.getpgid(client.process.pid), signal.SIGKILL)
        with pytest.raises(TurnFailedError, match="process has ended"):
            run.result(timeout=25)
    with OpenCorvus.embedded(**options, startup_timeout=180) as client:
        thread = client.threads.resume(run.thread_id)
        with pytest.raises(TurnError):
            thread.attach().result()
        assert len(model.requests) == 1
        assert thread.run("Again.").text == "Back."


STARTER = """
import json, sys, time
from opencorvus import OpenCorvus

options, thread_id = json.loads(sys.stdin.read())
OpenCorvus(**options).threads.resume(thread_id).run("Go.", on_approval=lambda request: time.sleep(300))
"""


def test_a_new_process_attaches_to_the_turn_of_one_that_died(thread, server, model, http, project):
    model.script(["One;", shell("echo x >> count.txt")], ["Two ", gate := stall(), "three."])
    options = {"base_url": server.url, "username": server.username, "password": server.password}
    with subprocess.Popen([sys.executable, "-c", STARTER], stdin=subprocess.PIPE, text=True) as starter:
        try:
            starter.stdin.write(json.dumps([options | {"directory": str(project)}, thread.id]))
            starter.stdin.close()
            eventually(lambda: open_requests(http, thread))
        finally:
            starter.kill()
    with thread.attach(on_approval=(asked := Recorder(True))) as run:
        gate.wait()
        gate.release()
        assert "".join(run.text_stream) == run.result().text == "One;Two three."
    assert [request.input["command"] for request in asked.requests] == ["echo x >> count.txt"]
    assert (prompts_of(http, thread), len(model.requests)) == (["Go."], 2)


def test_attaching_in_mid_text_gives_the_whole_answer(connect, thread, model):
    model.script(["One ", gate := stall(), "two."])
    with thread.run_streamed("Go.") as first:
        next(first.text_stream)
        with connect().threads.resume(thread.id).attach() as second:
            gate.release()
            assert "".join(second.text_stream) == second.result().text == first.result().text == "One two."


def test_attaching_to_a_turn_that_has_ended_gives_its_outcome(client, model):
    model.script(shell("echo hi"), "Done.", fail(400, "broke down"))
    thread = client.threads.start(on_approval=approve_all)
    with pytest.raises(TurnFailedError, match="no turn"), thread.attach():
        pass
    result = thread.run("Go.")
    assert thread.attach().result() == result
    for outcome in (lambda: thread.run("Fail."), lambda: thread.attach().result()):
        with pytest.raises(TurnError, match="broke down"):
            outcome()
    assert len(model.requests) == 3


@pytest.mark.only("opencode1")
def test_a_project_that_lost_its_providers_to_a_broken_connection_is_opened_anew(sandbox, server, model):
    project = sandbox.project()
    with httpx.Client(base_url=server.url, auth=(server.username, server.password), trust_env=False) as http:
        http.params, http.timeout = {"directory": str(project)}, 120
        http.get("/config")
        # The connection must break during the load. The load reads this file, and waits there if it is a named pipe.
        logins = Path(http.get("/path").json()["home"], ".local/share/opencode/auth.json")
        request = http.build_request("GET", "/config/providers")
        headers = {"Authorization": "Basic " + b64encode(f"{server.username}:{server.password}".encode()).decode()}

        def open_once_read():
            with suppress(OSError):
                return os.fdopen(os.open(logins, os.O_WRONLY | os.O_NONBLOCK), "w")

        os.mkfifo(logins)
        try:
            with closing(HTTPConnection(request.url.host, request.url.port)) as broken:
                broken.request("GET", request.url.raw_path.decode(), headers=headers)
                pipe = eventually(open_once_read)
        finally:
            logins.unlink()
        with pipe:
            assert http.send(request).status_code == 499
    model.script("Hello.")
    with sandbox.client(project) as client:
        assert client.threads.start().run("Go.").text == "Hello."
