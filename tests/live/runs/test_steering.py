"""`run.steer` and `append_instructions=`."""

import json
from contextlib import suppress
from dataclasses import dataclass

import pytest

from opencorvus import LimitExceededError, RunEndedError, TurnFailedError, UnsupportedError, approve_all
from opencorvus.testing import call, fail, stall, usage
from tests.support.bare import Turn
from tests.support.runs import eventually, is_running, prompts_of, shell


def heard(request, text):
    return json.dumps(request.messages).count(text)


def test_the_same_run_returns_the_outcome(client, model, http, kind):
    model.script([gate := stall(), shell("echo hi")])
    model.respond(lambda request: "In French." if heard(request, "Use French") else "In English. ")
    thread = client.threads.start(on_approval=approve_all, append_instructions="Be brief.")
    with thread.run_streamed("Write it") as run:
        gate.wait()
        run.steer("Use French")
        if kind == "opencode":
            eventually(lambda: "Use French" in prompts_of(http, thread))
        gate.release()
        result = run.result()
    assert result.text == ("In French." if kind == "opencode" else "In English. In French.")
    assert heard(model.requests[-1], "Use French") == 1
    assert "Be brief." in model.requests[-1].system
    assert [(turn.id, turn.prompt, turn.final_text) for turn in thread.turns()] == [
        (result.id, "Write it", "In French.")
    ]
    assert [item.text for item in thread.items() if item.type == "prompt"] == ["Use French", "Write it"]
    with pytest.raises(RunEndedError):
        run.steer("Too late")


def test_messages_at_any_moment_arrive_once_and_in_order(thread, model):
    model.respond("Yes. ")
    accepted = []
    for turn in range(3):
        with thread.run_streamed("Go") as run:
            for number, _ in enumerate(run):
                if number % 3 == turn and number < 7:
                    with suppress(RunEndedError):
                        run.steer(text := f"<{turn}.{number}>")
                        accepted.append(text)
        assert [heard(model.requests[-1], text) for text in accepted] == [1] * len(accepted)
    sent = json.dumps(model.requests[-1].messages)
    assert sorted(accepted, key=sent.index) == accepted
    assert len(list(thread.turns())) == 3


def test_a_message_that_is_stored_as_the_turn_ends(connect, relay, model, http, kind):
    """The request that stores it reaches the server only when the turn is over."""
    thread = connect(base_url=relay.url).threads.start()
    model.script([gate := stall(), "One. "], "Two.")
    with thread.run_streamed("Go") as run:
        gate.wait()
        message = relay.hold_request(f"POST /session/{thread.id}/(message|prompt)")
        run.steer("More")
        if kind == "opencode":  # OpenCorvus is sent the message only after the turn
            message.wait()
        gate.release()
        eventually(lambda: not is_running(http, thread))
        message.release()
        assert run.result().text == "One. Two."
    assert prompts_of(http, thread) == ["Go", "More"]
    assert model.requests[-1].prompts == ["Go", "More"]


@pytest.mark.only("opencode2")
def test_a_run_can_be_steered_while_it_begins_with_a_summary(thread, model):
    model.script([gate := stall(), "First.", usage(199_000, 10)], "Steered.")
    model.script([summary := stall(), "A summary."], when=lambda request: "bash" not in request.tools)
    model.respond("Steered.")
    first, second = thread.run_streamed("A"), thread.enqueue("B")
    gate.release()
    summary.wait()
    second.steer("Also this")
    summary.release()
    assert (first.result().text, second.result().final_text) == ("First.", "Steered.")
    assert heard(model.requests[-1], "Also this")


@pytest.mark.only("opencode1", "opencorvus")  # They compact after an answer, where OpenCode 2 waits for a prompt.
def test_a_queued_run_and_one_that_compacts_can_be_steered(thread, model):
    model.script([gate := stall(), "First."], ["Second. ", usage(199_000, 10)])
    model.script([summary := stall(), "A summary."], when=lambda request: "bash" not in request.tools)
    model.respond(lambda request: "Steered." if heard(request, "Also this") else "Second. ")
    first, second = thread.run_streamed("A"), thread.enqueue("B")
    gate.release()
    summary.wait()
    second.steer("Also this")
    summary.release()
    assert (first.result().text, second.result().text) == ("First.", "Second. Steered.")
    assert [(turn.prompt, turn.final_text) for turn in thread.turns()] == [("B", "Steered."), ("A", "First.")]


def test_an_attached_run_can_be_steered(connect, model, http):
    model.script([gate := stall(), "One."], "Two.")
    turn = Turn(http)
    gate.wait()
    with connect().threads.resume(turn.session).attach() as run:
        run.steer("More")
        gate.release()
        assert run.result().text == "One.Two."


@pytest.mark.parametrize(
    ("end", "options", "error"), [(fail(401), {}, TurnFailedError), ("One.", {"max_steps": 1}, LimitExceededError)]
)
def test_a_run_that_ends_before_the_message_is_heard_says_so(thread, model, end, options, error):
    model.script([gate := stall(), end])
    model.respond(stall())
    with thread.run_streamed("Go", **options) as run:
        gate.wait()
        for wrong, refusal in ((" ", ValueError), (3, TypeError)):
            with pytest.raises(refusal):
                run.steer(wrong)
        run.steer("More")
        gate.release()
        with pytest.raises(error) as raised:
            run.result()
    assert error is LimitExceededError or "'More'" in raised.value.__notes__[0]


def test_detaching_loses_no_message(thread, model, kind):
    model.script([gate := stall(), "One."], "Two.")
    run = thread.run_streamed("Go")
    gate.wait()
    run.steer("More")
    if kind == "opencode":
        run.detach()
        run = thread.attach()
    else:
        with pytest.raises(UnsupportedError, match="would be lost"):
            run.detach()
    gate.release()
    assert run.result().text == "One.Two."


def test_a_steered_run_returns_the_newer_output(thread, model):
    @dataclass
    class Count:
        n: int

    def respond(request):
        value = call("StructuredOutput", n=2 if request.prompt == "Make it two" else 1)
        return "Done." if request.tool_results else value

    model.script([gate := stall(), call("StructuredOutput", n=1)])
    model.respond(respond)
    with thread.run_streamed("Count", output=Count) as run:
        gate.wait()
        run.steer("Make it two")
        gate.release()
        assert run.result().output == Count(2)


def test_appended_instructions_keep_the_agents_prompt_and_stay_with_the_thread(connect, model):
    model.respond("Yes.")
    client = connect()
    client.threads.start().run("Go")
    thread = client.threads.start(append_instructions="Be brief.")
    thread.run("Go")
    connect().threads.resume(thread.id).run("Go")
    thread.fork().run("Go")
    client.threads.start(instructions="You are a pirate.", append_instructions="Be brief.").run("Go")
    plain, *appended, both = (request.system for request in model.requests)
    opening = plain[:300]
    assert "Be brief." not in plain
    assert [(opening in system, system.count("Be brief.")) for system in appended] == [(True, 1)] * 3
    assert (opening in both, "You are a pirate.\n\nBe brief." in both) == (False, True)
