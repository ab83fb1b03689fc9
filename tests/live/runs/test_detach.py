"""Turns that outlive their client, and requests that are answered later."""

import pytest

from opencorvus import (
    Defer,
    Deny,
    NotFoundError,
    OpenCorvus,
    TurnCancelledError,
    TurnDetachedError,
    UnsupportedError,
    approve_all,
)
from opencorvus.testing import call, isolated_env, stall
from tests.support.runs import Recorder, ask, delegate, eventually, is_running, open_requests, prompts_of, shell


def defer(request):
    return Defer()


def has_ended_approving_all(http, thread):
    for request in thread.pending():
        thread.resolve(request.id, True)
    return not is_running(http, thread)


def test_a_detached_turn_goes_on_and_another_client_gets_its_answer(connect, thread, model, http):
    model.script(["One ", gate := stall(), "two."])
    with thread.enqueue("Go.") as run:
        run.detach()
    with pytest.raises(TurnDetachedError):
        run.result()
    gate.wait()
    with connect().threads.resume(thread.id).attach() as again:
        gate.release()
        assert again.result().text == "One two."
    assert prompts_of(http, thread) == ["Go."]


def test_an_approval_outlives_its_client(connect, client, model, project, http):
    model.script(shell("echo x >> count.txt"), "Done.")
    thread = client.threads.start(on_approval=(asked := Recorder(Defer())))
    thread.run_streamed("Go.")
    eventually(lambda: asked.requests)
    client.close(detach=True)

    later = connect().threads.resume(thread.id)
    [request] = later.pending()
    assert (request.id, request.command) == (asked.requests[0].id, "echo x >> count.txt")
    with pytest.raises(TypeError, match="True, False"):
        later.resolve(request.id, "yes")
    with pytest.raises(NotFoundError, match="no open request"):
        connect().threads.start().resolve(request.id, True)
    later.resolve(request.id, Defer())
    assert not (project / "count.txt").exists()

    later.resolve(request.id, True)
    with pytest.raises(NotFoundError, match="no open request"):
        later.resolve(request.id, False)
    assert later.attach().result().text == "Done."
    assert ((project / "count.txt").read_text(), later.pending()) == ("x\n", [])


@pytest.mark.only("opencode")
def test_a_fetch_without_its_optional_argument_is_listed(thread, model):
    model.script(call("webfetch", url=model.url, format="text"), "Fine.")
    thread.run_streamed("Go.", on_approval=defer).detach()
    [request] = eventually(thread.pending)
    assert request.input == {"url": model.url, "format": "text"}
    thread.resolve(request.id, False)
    assert thread.attach().result().text == "Fine."


def test_requests_raised_while_nobody_is_attached_wait(thread, model, kind, project):
    model.script([gate := stall(), ask(kind, "Which?")], delegate(kind, "Chores."), "Done.", when="Go.")
    model.script(shell("touch no.txt"), "Could not.", when="Chores.")
    thread.run_streamed("Go.", on_approval=approve_all).detach()
    gate.release()
    [question] = eventually(thread.pending)
    thread.resolve(question.id, "Blue")
    while (request := eventually(thread.pending)[0]).tool != "bash":
        thread.resolve(request.id, True)
    assert request.session_id != thread.id
    thread.resolve(request.id, Deny("Not today."))
    result = thread.attach().result()
    assert (result.text, "blue" in result.tool_calls[0].output.lower()) == ("Done.", True)
    assert not (project / "no.txt").exists()


def test_a_deferred_request_holds_up_no_other_and_survives_a_denial(thread, model, project):
    model.script([shell("touch later.txt"), shell("touch now.txt"), shell("touch never.txt")], "Done.")
    answers = {"touch later.txt": Defer(), "touch now.txt": True, "touch never.txt": False}
    with thread.run_streamed("Go.", on_approval=(asked := Recorder(lambda request: answers[request.command]))) as run:
        eventually(lambda: len(asked.requests) == 3 and (project / "now.txt").exists())
        eventually(lambda: [request.command for request in thread.pending()] == ["touch later.txt"])
        thread.resolve(thread.pending()[0].id, True)
        assert [denial.input["command"] for denial in run.result().denied] == ["touch never.txt"]
    assert sorted(path.name for path in project.glob("*.txt")) == ["later.txt", "now.txt"]


def test_a_later_denial_is_in_the_result_and_an_interrupt_closes_a_deferred_request(thread, model, http):
    model.script(shell("ls"), "Fine.", shell("ls"))
    with thread.run_streamed("Go.", on_approval=defer) as run:
        next(event for event in run if event.type == "approval")
        thread.resolve(thread.pending()[0].id, Deny("Not today."))
        assert [denial.reason for denial in run.result().denied] == ["Not today."]
    with thread.run_streamed("Again.", on_approval=defer):
        eventually(thread.pending)
    assert (thread.pending(), open_requests(http, thread)) == ([], [])


def test_a_run_with_a_limit_is_never_left_without_it(client, thread, model, http):
    model.script(gate := stall())
    run = thread.run_streamed("Go.", max_steps=3)
    queued = thread.enqueue("Next.")
    gate.wait()
    with pytest.raises(UnsupportedError, match="max_steps"):
        run.detach()
    with pytest.raises(TurnCancelledError, match="before its prompt was sent"):
        thread.enqueue("Last.").detach()
    assert not run.done
    with pytest.warns(UserWarning, match="was interrupted|was not sent") as warned:
        client.close(detach=True)
    for each in (run, queued):
        with pytest.raises(TurnCancelledError):
            each.result()
    assert (len(warned), is_running(http, thread), prompts_of(http, thread)) == (2, False, ["Go."])


def test_a_detached_turn_cannot_call_python_tools(client, model, http):
    calls = []

    def pay() -> str:
        """Pay."""
        calls.append(1)
        return "paid"

    model.script([gate := stall(), call("pay")], "Done.")
    thread = client.threads.start(tools=[pay])
    run = thread.run_streamed("Go.")
    gate.wait()
    run.detach()
    gate.release()
    eventually(lambda: has_ended_approving_all(http, thread))
    assert calls == []


def test_a_detached_turn_gets_past_no_hook(thread, model, http, project):
    model.script([gate := stall(), shell("touch no.txt")], "Done.")
    thread.run_streamed("Go.", on_approval=defer, before_tool=lambda call: None).detach()
    gate.release()
    eventually(lambda: has_ended_approving_all(http, thread))
    assert [call.status for call in next(thread.turns()).tool_calls] == ["error"]
    assert not (project / "no.txt").exists()


@pytest.mark.only("opencode")
def test_an_embedded_client_refuses_to_detach_and_stays_open(kind, model, project, tmp_path):
    options = {"kind": kind, "env": isolated_env(tmp_path / "home"), "config": model.config(), "startup_timeout": 180}
    with OpenCorvus.embedded(directory=project, **options) as client:
        with pytest.raises(UnsupportedError, match="embedded server stops"):
            client.close(detach=True)
        assert client.info().healthy
