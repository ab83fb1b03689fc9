"""Pairs of features that must agree on a run's outcome, whoever asks for it and whenever."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from opencorvus import Defer, Deny, OutputValidationError, Policy
from opencorvus.testing import call, disconnect, fail, finish, stall
from tests.support.runs import Recorder, eventually, shell


@dataclass
class Count:
    n: int


def test_a_value_from_before_a_steering_message_is_not_the_output(connect, thread, model):
    model.script([gate := stall(), call("StructuredOutput", n=1)])
    model.respond("It is 2.")
    with thread.run_streamed("Count.", output=Count, idempotency_key="job") as run:
        gate.wait()
        run.steer("Make it two.")
        gate.release()
        with pytest.raises(OutputValidationError):
            run.result()
    assert "Make it two." in model.requests[-1].prompts
    with pytest.raises(OutputValidationError):
        connect().threads.resume(thread.id).run("Count.", output=Count, idempotency_key="job")


def test_a_second_caller_waits_for_the_answer_to_the_first_callers_steering_message(connect, thread, model):
    model.script([gate := stall(), "One."], "Two.")
    first = thread.run_streamed("Count.", idempotency_key="job")
    gate.wait()
    second = connect().threads.resume(thread.id).run_streamed("Count.", idempotency_key="job")
    first.steer("Go on.")
    gate.release()
    assert (first.result().text, second.result().text) == ("One.Two.", "One.Two.")


@pytest.mark.only("opencode1", "opencode2")
def test_steering_a_run_with_a_key_returns_only_when_the_server_has_the_message(connect, relay, model):
    thread = connect(base_url=relay.url).threads.start()
    model.script([gate := stall(), "One."], "Two.")
    with thread.run_streamed("Count.", idempotency_key="job") as run, ThreadPoolExecutor() as pool:
        gate.wait()
        message = relay.hold_request(f"POST /session/{thread.id}/(message|prompt)")
        steered = pool.submit(run.steer, "Go on.")
        message.wait()
        assert not steered.done()
        message.release()
        steered.result()
        gate.release()
        assert run.result().text == "One.Two."


def test_a_second_caller_does_not_deny_the_first_callers_python_tool(connect, client, model):
    def look_up() -> str:
        """Look up the stock."""
        return "One is in stock."

    model.script(call("look_up"), [gate := stall(), call("look_up")], "Done.")
    thread = client.threads.start(tools=[look_up])
    first = thread.run_streamed("Go.", idempotency_key="job")
    gate.wait()
    second = connect().threads.resume(thread.id, tools=[look_up]).run_streamed("Go.", idempotency_key="job")
    next(iter(second))  # The second caller has caught up with the turn.
    gate.release()
    for result in (first.result(), second.result()):
        assert ([each.output for each in result.tool_calls], result.denied) == (["One is in stock."] * 2, [])


@pytest.mark.parametrize(
    "options",
    [
        {"on_approval": lambda request: False},
        {"on_approval": lambda request: Deny("Not today.\nAsk tomorrow.")},
        {"policy": Policy(commands=["ls"])},
    ],
    ids=["refusal", "reason", "policy"],
)
@pytest.mark.filterwarnings("ignore::opencorvus.ApprovalWarning")
def test_a_rerun_has_the_same_denials(connect, client, model, options):
    def denials(thread):
        result = thread.run("Go.", idempotency_key="job")
        return [(denial.tool, denial.request.command, denial.reason) for denial in result.denied]

    model.script(shell("touch no.txt"), "Could not.", "Later.")
    thread = client.threads.start(**options)
    first = denials(thread)
    assert [denial[:2] for denial in first] == [("bash", "touch no.txt")]
    other = connect().threads.resume(thread.id, **options)
    assert denials(other) == first
    thread.run("Go on.")
    assert denials(other) == first


@pytest.mark.parametrize("detach", [True, False], ids=["after a detach", "two live callers"])
def test_every_caller_of_a_key_gets_the_fallback_models_answer(connect, thread, model, detach):
    model.script([gate := stall(), shell("echo hi")])
    model.respond(lambda request: "Rescued." if request.model == "scripted/backup" else fail(503, retry_after=0.1))
    options = {"idempotency_key": "job", "fallback_models": ["scripted/backup"], "on_approval": lambda request: True}
    runs = [thread.run_streamed("Go.", **options)]
    gate.wait()
    if detach:
        runs.pop().detach()
    runs.append(connect().threads.resume(thread.id).run_streamed("Go.", **options))
    gate.release()
    results = [*(run.result(timeout=60) for run in runs), thread.run("Go.", **options)]
    assert {(result.text, result.model) for result in results} == {("Rescued.", "scripted/backup")}
    assert [request.model for request in model.requests].count("scripted/backup") == 1


@pytest.mark.parametrize("ends_alone", [False, True], ids=["taken up while it runs", "taken up after its end"])
def test_a_detached_run_gives_its_output_to_the_next_caller(connect, client, model, ends_alone):
    def respond(request):
        can_hand_in = any(name.endswith("StructuredOutput") for name in request.tools)
        if can_hand_in and "Here it is." not in str(request.messages):
            return ["Here it is.", call("StructuredOutput", n=3)]
        return "Done."

    model.script(shell("echo hi"))
    model.respond(respond)
    thread = client.threads.start(on_approval=lambda request: Defer())
    thread.run_streamed("Count.", output=Count, idempotency_key="job")
    client.close(detach=True)

    later = connect().threads.resume(thread.id, on_approval=lambda request: False)
    later.resolve(eventually(later.pending)[0].id, True)
    if ends_alone:
        eventually(lambda: next(later.turns()).status != "unfinished")
    assert later.run("Count.", output=Count, idempotency_key="job").output == Count(3)
    calls = len(model.requests)
    assert later.run("Count.", output=Count, idempotency_key="job").output == Count(3)
    assert (len(model.requests), [turn.prompt for turn in later.turns()]) == (calls, ["Count."])


def test_a_handler_is_not_asked_about_an_approval_that_was_answered_while_it_was_listed(connect, relay, model):
    model.script([gate := stall(), shell("echo hi")], [end := stall(), "Done."])
    thread = connect(base_url=relay.url).threads.start(on_approval=(asked := Recorder(False)))
    other = connect().threads.resume(thread.id)
    with thread.run_streamed("Go.") as run:
        gate.wait()
        relay.cut(stay_down=True)
        gate.release()
        [request] = eventually(other.pending)
        events, listing = relay.hold_request("GET .*/event"), relay.hold_reply("GET .*/permission.*")
        relay.mend()
        listing.wait()
        other.resolve(request.id, True)
        end.wait()
        listing.release()
        events.release()
        next(event for event in run if event.type == "tool_finished")
        end.release()
        result = run.result()
    assert (result.text, result.denied, asked.requests) == ("Done.", [], [])


@pytest.mark.parametrize(
    "ending",
    [
        # OpenCode 2 has the model continue such a reply.
        pytest.param(disconnect(), id="connection is cut", marks=pytest.mark.only("opencode1", "opencorvus")),
        # OpenCorvus does not repeat such a reply, and fails the run.
        pytest.param(finish("unknown"), id="no finish reason", marks=pytest.mark.only("opencode1")),
    ],
)
def test_a_reply_that_broke_off_and_was_repeated_is_left_out_of_the_text(connect, thread, model, ending):
    model.script(["The total is 41.", stall(0.3), ending], "The total is 42.")
    first = thread.run("Add.", idempotency_key="job")
    rerun = connect().threads.resume(thread.id).run("Add.", idempotency_key="job")
    assert [first.text, rerun.text, next(thread.turns()).text] == ["The total is 42."] * 3
