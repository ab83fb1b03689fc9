"""Approvals and questions."""

import asyncio
import json
import threading
import warnings

import httpx
import pytest

from opencorvus import Deny, TurnCancelledError, TurnFailedError, UnsupportedError, approve_all
from opencorvus.runs import ApprovalWarning
from opencorvus.testing import call, stall
from tests.support.runs import Recorder, ask, delegate, eventually, open_requests, shell
from tests.support.servers import Foreign
from tests.support.sources import fix_id, set_timing


@pytest.mark.quick
def test_each_request_comes_once_with_its_real_input(client, model, project):
    target = str(project / "note.txt")
    model.script(call("write", filePath=target, content="secret plan\n"), shell("cat note.txt"), "Done.")
    thread = client.threads.start(on_approval=(asked := Recorder(True)))
    result = thread.run("Go.")
    assert [(request.tool, request.input, request.session_id) for request in asked.requests] == [
        ("write", {"filePath": target, "content": "secret plan\n"}, thread.id),
        ("bash", {"command": "cat note.txt", "description": "A command"}, thread.id),
    ]
    assert (result.tool_calls[1].output.strip(), result.denied) == ("secret plan", [])


@pytest.mark.quick
def test_a_denial_runs_nothing_and_the_model_reads_the_reason(client, model, project):
    model.script(shell("touch no.txt"), "As you wish.")
    result = client.threads.start(on_approval=lambda request: Deny("Not on a Friday.")).run("Go.")
    assert [(denial.tool, denial.input["command"], denial.reason) for denial in result.denied] == [
        ("bash", "touch no.txt", "Not on a Friday.")
    ]
    assert (result.text, result.tool_calls[0].status) == ("As you wish.", "error")
    assert "Not on a Friday." in model.requests[-1].tool_results[0]
    assert not (project / "no.txt").exists()


def test_parallel_calls_each_get_their_own_decision(client, model, project):
    names = ["no1", "yes1", "no2", "yes2"]
    model.script([shell(f"touch {name}.txt") for name in names], "Done.")
    asked = Recorder(lambda request: "yes" in request.input["command"])
    result = client.threads.start(on_approval=asked).run("Go.")
    assert sorted(request.input["command"] for request in asked.requests) == sorted(f"touch {n}.txt" for n in names)
    assert sorted(path.stem for path in project.glob("*.txt")) == ["yes1", "yes2"]
    assert ([used.status for used in result.tool_calls], len(result.denied)) == (["error", "completed"] * 2, 2)


def test_an_approval_covers_one_call_only(client, model, project):
    model.script(shell("echo x >> count.txt"), shell("echo x >> count.txt"), "Done.")
    answers = iter([True, False])
    client.threads.start(on_approval=lambda request: next(answers)).run("Go.")
    assert (project / "count.txt").read_text() == "x\n"


def test_with_no_handler_requests_are_denied_and_the_run_goes_on(thread, model, project, kind):
    model.script(shell("touch no.txt"), ask(kind, "Which?"), "I did without.")
    with pytest.warns(ApprovalWarning) as caught:
        result = thread.run("Go.")
    assert result.text == "I did without."
    for option, warning, denial in zip(["on_approval", "on_question"], caught, result.denied, strict=True):
        assert option in str(warning.message) and option in denial.reason
    assert not (project / "no.txt").exists()


def fails(request):
    raise KeyError("no such policy")


@pytest.mark.parametrize(
    ("handler", "error"),
    [(fails, KeyError), (lambda request: "no", TypeError), (lambda request: None, TypeError)],
    ids=["raises", "text", "nothing"],
)
def test_a_handler_that_fails_denies_and_its_error_is_visible(client, model, project, handler, error):
    model.script(shell("touch no.txt"), "Fine.")
    with pytest.warns(ApprovalWarning, match=error.__name__):
        result = client.threads.start(on_approval=handler).run("Go.")
    assert [type(denial.error) for denial in result.denied] == [error]
    assert not (project / "no.txt").exists()


@pytest.mark.only("opencode")
def test_requests_that_are_not_about_the_tool_itself_show_its_input_too(client, model, project, tmp_path, line):
    outside, inside = ({"filePath": str(path)} for path in (tmp_path / "outside.txt", project / "README.md"))
    model.script(call("read", outside), [call("read", inside)] * 3, "Done.")
    asked = Recorder(lambda request: request.permission == "doom_loop")
    assert client.threads.start(on_approval=asked).run("Go.").text == "Done."
    assert [(request.permission, request.tool, request.input) for request in asked.requests] == [
        ("external_directory", "read", outside),
        *[("doom_loop", "read", inside)] * (line == "opencode1"),  # OpenCode 2 does not ask about repeated calls.
    ]


def test_the_nearest_handler_decides(connect, model):
    model.respond(lambda request: "Done." if request.tool_results else shell("echo hi"))
    of_client, of_thread, of_run = Recorder(True), Recorder(True), Recorder(True)

    async def awaited(request):
        await asyncio.sleep(0)
        return of_run(request)

    client = connect(on_approval=of_client)
    client.threads.start().run("Go.")
    thread = client.threads.start(on_approval=of_thread)
    thread.run("Go.")
    assert thread.run("Go.", on_approval=awaited).tool_calls[0].status == "completed"
    assert [len(each.requests) for each in (of_client, of_thread, of_run)] == [1, 1, 1]


@pytest.mark.quick
def test_questions_are_answered_by_label_or_in_free_text(client, model, kind):
    model.script(ask(kind, "Walls?", "Door?"), "Painting.")
    asked = Recorder(["Blue", "a pale green"])
    with client.threads.start(on_question=asked).run_streamed("Go.") as run:
        assert [event for event in run if event.type == "question"] == asked.requests
    (request,) = asked.requests
    assert [question.question for question in request.questions] == ["Walls?", "Door?"]
    assert [option.label for option in request.questions[0].options] == ["Red", "Blue"]
    told = model.requests[-1].tool_results[0].lower()
    assert "blue" in told and "a pale green" in told


def test_answers_that_do_not_fit_are_not_sent(client, model, kind):
    model.script(ask(kind, "Walls?", "Door?"), "No answer, then.")
    with pytest.warns(ApprovalWarning, match="1 answers to 2 questions"):
        result = client.threads.start(on_question=lambda request: ["Mauve"]).run("Go.")
    assert (result.text, [denial.tool for denial in result.denied]) == ("No answer, then.", ["question"])
    assert "Mauve" not in model.requests[-1].tool_results[0]


def test_a_sub_agent_asks_the_runs_handler(client, model, project, kind):
    model.script(delegate(kind, "Do the chores."), "All done.", when="Hand it on")
    model.script(shell("touch yes.txt"), shell("touch no.txt"), "Child's words.", when="chores")
    asked = Recorder(lambda request: "no.txt" not in str(request.input))
    thread = client.threads.start(on_approval=asked)
    result = thread.run("Hand it on.")
    from_child = [request for request in asked.requests if request.session_id != thread.id]
    assert [request.input["command"] for request in from_child] == ["touch yes.txt", "touch no.txt"]
    assert [path.name for path in project.glob("*.txt")] == ["yes.txt"]
    assert (result.text, result.steps, result.usage.input_tokens) == ("All done.", 5, 500)
    assert (len(result.tool_calls), len(result.denied)) == (1, 1)


@pytest.mark.only("opencode")  # a sub-agent of OpenCorvus cannot delegate
def test_a_sub_agents_sub_agent_asks_the_runs_handler(connect, sandbox, model, kind, line):
    settings = {"subagent_depth": 2, "agent": {"general": {"permission": {"task": "allow"}}}}
    if line == "opencode2":
        settings["experimental"] = {"subagent_depth": settings.pop("subagent_depth")}
    directory = sandbox.project({"opencode.json": json.dumps(settings)})
    model.script(delegate(kind, "Level one."), "All done.", when="Level zero.")
    model.script(delegate(kind, "Level two."), "One is done.", when="Level one.")
    model.script(shell("touch deep.txt"), "Two is done.", when="Level two.")
    result = connect(sandbox, directory).threads.start(on_approval=(asked := Recorder(True))).run("Level zero.")
    assert [request.input["command"] for request in asked.requests] == ["touch deep.txt"]
    assert (result.text, result.steps, (directory / "deep.txt").exists()) == ("All done.", 6, True)


def test_a_slow_handler_holds_up_no_other_run_and_sees_none_of_its_requests(client, model, project):
    model.script(shell("touch slow.txt"), "Slow.", when="slow")
    model.script(shell("touch quick.txt"), "Quick.", when="quick")
    go_on = threading.Event()
    slow, quick = Recorder(lambda request: go_on.wait(120)), Recorder(True)
    with client.threads.start(on_approval=slow).run_streamed("Be slow.") as run:
        eventually(lambda: slow.requests)
        assert client.threads.start(on_approval=quick).run("Be quick.").text == "Quick."
        assert not (project / "slow.txt").exists()
        go_on.set()
        assert run.result().text == "Slow."
    assert [[request.input["command"] for request in each.requests] for each in (slow, quick)] == [
        ["touch slow.txt"],
        ["touch quick.txt"],
    ]


def test_a_forks_requests_are_not_its_parents(client, model, project):
    model.script("Hello.")
    parents, forks = Recorder(True), Recorder(False)
    thread = client.threads.start(on_approval=parents)
    thread.run("Hello.")
    fork = thread.fork()
    model.script([gate := stall(), "Parent."], when="parent")
    model.script(shell("touch no.txt"), "Fork.", when="fork")
    with thread.run_streamed("As the parent.") as run:
        gate.wait()
        fork.run("As the fork.", on_approval=forks)
        gate.release()
        assert (run.result().text, run.result().steps) == ("Parent.", 1)
    assert (len(parents.requests), len(forks.requests), (project / "no.txt").exists()) == (0, 1, False)


def test_a_yes_that_comes_after_an_interrupt_runs_nothing(connect, relay, model, project, http, line):
    model.script(shell("touch no.txt"), "Next.")
    go_on, answered = threading.Event(), threading.Event()
    asked = Recorder(lambda request: (go_on.wait(120), answered.set())[0])
    thread = connect(base_url=relay.url).threads.start(on_approval=asked)
    run = thread.run_streamed("Go.")
    eventually(lambda: asked.requests)
    run.interrupt()
    with pytest.raises(TurnCancelledError):
        run.result()
    go_on.set()
    answered.wait()
    assert thread.run("Next.").text == "Next."
    refusals = 0 if line == "opencode2" else 1  # OpenCode 2 closes the request by itself.
    assert (relay.count("POST", "/reply"), open_requests(http, thread)) == (refusals, [])
    assert not (project / "no.txt").exists()


@pytest.mark.only("opencode2")
def test_a_server_that_never_asks_is_made_to_ask(connect, allow_sandbox, model):
    model.script(shell("echo hi"), "Done.")
    thread = connect(Foreign(allow_sandbox)).threads.start(on_approval=lambda request: False)
    assert [denial.request.command for denial in thread.run("Go.").denied] == ["echo hi"]


@pytest.mark.only("opencode1", "opencorvus")
def test_a_server_that_never_asks_refuses_a_handler_and_needs_consent(connect, allow_sandbox, model):
    client = connect(Foreign(allow_sandbox))
    model.respond("Hello.")
    with pytest.raises(UnsupportedError, match="on_approval would never be called"):
        client.threads.start(on_approval=approve_all)
    thread = client.threads.start()
    with pytest.raises(UnsupportedError, match="on_approval would never be called"):
        thread.run("Go.", on_approval=approve_all)
    with pytest.raises(UnsupportedError, match=r'without asking.*give the client approvals="allow"'):
        thread.run("Go.")
    assert model.requests == []
    with warnings.catch_warnings():
        warnings.simplefilter("error", ApprovalWarning)
        assert connect(Foreign(allow_sandbox), approvals="allow").threads.resume(thread.id).run("Go.").text == "Hello."


def test_a_bare_redirection_asks(client, model, project):
    """On OpenCode, that takes the SDK's plugin."""
    model.script(shell("> bare.txt"), "Done.")
    result = client.threads.start(on_approval=lambda request: False).run("Go.")
    assert (len(result.denied), (project / "bare.txt").exists()) == (1, False)


@pytest.mark.parametrize("answer", [True, False])
def test_an_answer_that_the_callers_own_auth_fails_to_send_ends_the_run(connect, server, model, answer):
    class Failing(httpx.BasicAuth):
        def auth_flow(self, request):
            if request.url.path.endswith("/reply"):
                raise RuntimeError("the vault is sealed")
            yield from super().auth_flow(request)

    client = connect(username=None, password=None, auth=Failing(server.username, server.password))
    model.script(shell("ls"))
    with pytest.raises(TurnFailedError, match="the vault is sealed"):
        client.threads.start(on_approval=lambda request: answer).run("Go.", timeout=60)


@pytest.mark.only("opencode2")
@pytest.mark.parametrize("order", [1, -1])
def test_calls_with_the_same_id_fail_the_run_and_run_nothing_unapproved(client, model, project, monkeypatch, order):
    fix_id(monkeypatch, "tool call", "call_same")
    model.script([shell("touch no.txt"), shell("ls")][::order])
    thread = client.threads.start(on_approval=lambda request: "no.txt" not in str(request.input))
    with pytest.raises(TurnFailedError, match="Duplicate tool input"):
        thread.run("Go.", timeout=120)
    assert not (project / "no.txt").exists()


@pytest.mark.only("opencode1")  # The other servers fail the step.
@pytest.mark.parametrize("twin", ["bash", "read"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_call_is_never_approved_as_another_with_the_same_id(client, model, project, monkeypatch, twin, order):
    fix_id(monkeypatch, "tool call", "call_same")
    set_timing(monkeypatch, tool_input=0.5)
    harmless = shell("ls") if twin == "bash" else call("read", filePath=str(project / "README.md"))
    model.script([shell("touch no.txt"), harmless][::order])
    model.respond("Done.")
    thread = client.threads.start(on_approval=lambda request: "no.txt" not in str(request.input))
    assert thread.run("Go.", timeout=120).denied
    assert not (project / "no.txt").exists()
