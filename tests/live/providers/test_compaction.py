"""Runs whose context fills up."""

import json
from dataclasses import dataclass

import pytest

from opencorvus import TurnFailedError, TurnInProgressError, approve_all
from opencorvus.testing import call, fail, say, stall, usage
from tests.support.runs import shell

FULL = usage(199_000, 10)
claude = pytest.mark.parametrize("api", ["anthropic"], indirect=True)
openai = pytest.mark.parametrize("api", ["openai"], indirect=True)


def is_summary(request):
    return "bash" not in request.tools


def summaries(model, *step):
    model.script(step or ["A SUMMARY", usage(700, 30)], when=is_summary)


def history(thread):
    return [(turn.prompt, turn.text, turn.final_text, turn.status) for turn in thread.turns(oldest_first=True)]


@openai
@pytest.mark.only("opencode2")
def test_a_full_context_is_summarised_at_the_next_prompt(thread, model):
    summaries(model, fail(400, "no summary"))
    summaries(model)
    model.script(["THE ANSWER", FULL], "Next.")
    assert thread.run("First", max_steps=1).text == "THE ANSWER"
    with pytest.raises(TurnFailedError, match="no summary"):
        thread.run("Second")
    with thread.run_streamed("Third") as run:
        (compaction,) = [event for event in run if event.type == "compaction"]
    assert (compaction.summary.splitlines()[-1], compaction.usage.input_tokens) == ("A SUMMARY", 700)
    assert (run.result().text, run.result().usage.input_tokens) == ("Next.", 800)
    assert [turn.status for turn in thread.turns()] == ["completed", "failed", "completed"]


@pytest.mark.only("opencode1", "opencorvus")  # They compact right after the answer.
@pytest.mark.parametrize("api", ["openai", "anthropic"], indirect=True)
def test_an_answer_that_fills_the_context_is_the_answer(thread, model):
    summaries(model)
    model.script(["THE ANSWER", FULL])
    model.respond(lambda request: "Next." if "Second" in request.prompt else "A remark.")
    with thread.run_streamed("First", max_steps=1) as run:
        events = list(run)
    result = run.result()
    assert (result.text, result.final_text) == ("THE ANSWER", "THE ANSWER")
    (compaction,) = [event for event in events if event.type == "compaction"]
    assert (compaction.summary, compaction.usage.input_tokens) == ("A SUMMARY", 700)
    assert result.usage.input_tokens >= 199_700
    assert (result.context.used, result.context.limit) == (199_010, 200_000)
    assert thread.run("Second").text == "Next."
    assert history(thread) == [("First", *["THE ANSWER"] * 2, "completed"), ("Second", "Next.", "Next.", "completed")]


@claude
def test_the_work_and_the_instructions_outlast_a_summary(client, model):
    summaries(model)
    model.script([shell("echo hi"), FULL], "Done.")
    result = client.threads.start(on_approval=approve_all, instructions="Speak like a pirate.").run("Go")
    assert (result.text, len(result.tool_calls), result.steps) == ("Done.", 1, 3)
    after = model.requests[-1]
    assert "Speak like a pirate." in after.system
    assert "A SUMMARY" in json.dumps(after.messages)


@openai
def test_output_is_still_asked_for_after_a_summary(client, model, kind):
    @dataclass
    class Verdict:
        safe: bool

    summaries(model)
    model.script([shell("echo hi"), FULL], call("StructuredOutput", safe=True), "Done.")
    thread = client.threads.start(on_approval=approve_all, append_instructions="Be brief.")
    assert thread.run("Go", output=Verdict, variant="high").output == Verdict(safe=True)
    after = model.requests[2]
    assert "Be brief." in after.system
    assert after.body["reasoning_effort"] == "high"
    assert kind == "opencorvus" or "You must hand in your final answer" in after.system
    assert [turn.prompt for turn in thread.turns()] == ["Go"]


@openai
def test_a_summary_after_a_refusal_knows_the_turns_calls(client, model):
    summaries(model)
    model.script(
        "Hello.", shell("echo paid-once"), fail(400, "This model's maximum context length is 9 tokens"), "Done."
    )
    thread = client.threads.start(on_approval=approve_all)
    thread.run("Hello")
    assert thread.run("Pay").text == "Done."
    assert "paid-once" in json.dumps([request.messages for request in model.requests[-2:]])
    assert [turn.prompt for turn in thread.turns()] == ["Pay", "Hello"]


@openai
@pytest.mark.only("opencode1", "opencorvus")
def test_a_failed_summary_takes_nothing_from_an_answer(thread, model):
    summaries(model, fail(400, "no summary"))
    model.script(["THE ANSWER", FULL])
    assert thread.run("First").final_text == "THE ANSWER"
    assert history(thread) == [("First", "THE ANSWER", "THE ANSWER", "completed")]
    model.respond(lambda request: "A SUMMARY" if is_summary(request) else "Next.")
    assert thread.run("Second").text == "Next."
    assert [turn.prompt for turn in thread.turns()] == ["Second", "First"]


@openai
def test_compact(thread, model):
    assert thread.compact() is None
    model.script("One.", "Two.", [gate := stall(), "Three."])
    thread.run("A")
    thread.run("B")
    with thread.run_streamed("C") as run:
        with pytest.raises(TurnInProgressError):
            thread.compact()
        gate.release()
        run.result()
    before = history(thread)
    summaries(model)
    compaction = thread.compact()
    summary = compaction.summary.removeprefix("## Objective\n")  # The scripted model adds this for OpenCode 2.
    assert (summary, compaction.usage.cost) == ("A SUMMARY", pytest.approx(760 / 1e6))
    assert thread.compact() is None
    assert history(thread) == before
    assert next(thread.turns()).usage.input_tokens == 800
    model.script("Four.")
    assert thread.run("D").text == "Four."
    assert "A SUMMARY" in json.dumps(model.requests[-1].messages)
    assert [turn.prompt for turn in thread.turns()] == ["D", "C", "B", "A"]


@openai
def test_compact_says_why_it_failed(thread, model):
    model.script("One.", "Two.", "Three.", fail(401, "no such key"))
    for prompt in "ABC":
        thread.run(prompt)
    with pytest.raises(TurnFailedError, match="no such key"):
        thread.compact()
    assert [turn.status for turn in thread.turns()] == ["completed"] * 3
    model.respond(lambda request: "A SUMMARY" if is_summary(request) else "Four.")
    assert thread.run("D").text == "Four."


@openai
@pytest.mark.only("opencorvus")
def test_one_turn_is_too_short_for_opencorvus_to_compact(thread, model):
    model.script("One.", "Two.")
    thread.run("A")
    assert thread.compact() is None
    assert thread.run("B").text == "Two."


@openai
@pytest.mark.only("opencorvus")
def test_a_first_turn_that_opencorvus_cannot_compact_goes_on(client, model):
    summaries(model)
    model.script([say("word " * 150_000, "."), shell("echo hi")], "Done.")
    result = client.threads.start(on_approval=approve_all).run("Go")
    assert (result.final_text, len(result.tool_calls), result.steps) == ("Done.", 1, 3)
