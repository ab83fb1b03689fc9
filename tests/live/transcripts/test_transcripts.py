"""A transcript holds the whole conversation, and a replay of it runs the real tools again."""

import asyncio
import json
import time
from pathlib import Path

import pytest

from opencorvus import Deny, Transcript, TurnFailedError, approve_all, tool
from opencorvus.testing import ReplayError, call, fail, stall, think, usage
from tests.support.runs import delegate, shell

# A real OpenCode 2 and a real OpenCorvus wrote these, in version 1 of the format, from the run in `record`.
SAMPLES = sorted((Path(__file__).parent / "data").glob("transcript-1-*.json"))


def no_removal(request):
    return Deny("Keep it.") if "rm " in (request.command or "") else True


def record(client, model, kind, project):
    model.script(
        [think("Look first."), "Testing.", shell(f"test -e {project}/made.txt"), usage(70, 9, reasoning=4, cached=30)],
        [call("write", filePath=f"{project}/made.txt", content="made"), shell("rm README.md")],
        delegate(kind, "Copy the file."),
        shell("cp made.txt copy.txt"),
        "Copied.",
        "Done.",
        "You are welcome.",
    )
    thread = client.threads.start(on_approval=no_removal)
    return thread, [thread.run("Make the file."), thread.run("Thanks.", attachments=[("note.txt", b"A note")])]


def repeat(client, **options):
    thread = client.threads.start(**{"on_approval": no_removal} | options)
    return [thread.run("Make the file.").final_text, thread.run("Thanks.").final_text]


def test_a_transcript_has_the_whole_conversation_and_replays_elsewhere(sandbox, client, model, kind, project):
    began = time.time()
    thread, results = record(client, model, kind, project)
    transcript = thread.transcript()
    steps = transcript.steps
    assert [step.type for step in steps] == ["prompt", *["model"] * 4, "prompt", "model"]
    assert (steps[0].text, steps[5].text, steps[5].attachments) == ("Make the file.", "Thanks.", ["note.txt"])
    assert (steps[1].reasoning, steps[1].text, steps[1].model) == ("Look first.", "Testing.", "scripted/main")
    assert [step.turn_id for step in steps] == [results[0].id] * 5 + [results[1].id] * 2
    assert began - 1 < steps[0].time <= steps[1].tool_calls[0].started <= steps[-1].time < time.time() + 1
    assert [each.exit_code for each in transcript.tool_calls] == [1, None, None, None]
    assert [each.exit_code for each in results[0].tool_calls] == [1, None, None, None]
    assert [each.denial for each in transcript.tool_calls] == [None, None, "Keep it.", None]
    sub_agent = transcript.tool_calls[-1].sub_agent
    assert "Copy the file." in sub_agent.steps[0].text
    assert (sub_agent.steps[1].tool_calls[0].exit_code, sub_agent.steps[2].text) == (0, "Copied.")
    assert sub_agent.usage.cost == pytest.approx(2 * 140e-6)
    assert transcript.usage.cost == pytest.approx(sum(result.usage.cost for result in results))
    assert Transcript.from_dict(json.loads(json.dumps(transcript.to_dict()))) == transcript

    async def read():
        async with sandbox.async_client(project) as other:
            return await (await other.threads.resume(thread.id)).transcript()

    assert asyncio.run(read()).steps == steps

    (project / "made.txt").unlink()
    elsewhere = sandbox.project()
    replay = model.replay(transcript, elsewhere)
    with sandbox.client(elsewhere) as other:
        assert repeat(other) == ["Done.", "You are welcome."]
    replay.verify()
    assert ((elsewhere / "copy.txt").read_text(), (project / "made.txt").exists(), model.remaining) == (
        "made",
        False,
        0,
    )


def test_events_have_a_time_and_results_a_duration(client, model):
    model.script([stall(0.2), "Done."])
    began = time.time()
    with client.threads.start().run_streamed("Go.") as run:
        times = [event.time for event in run]
    assert began + 0.2 <= min(times) <= max(times) <= time.time()
    assert 0.2 <= run.result().duration <= time.time() - began


def test_steering_summaries_and_failures_are_in_the_transcript(client, model):
    thread = client.threads.start()
    assert thread.transcript().steps == []
    gate = stall()
    model.script(["One.", gate], "Two.", fail(401, "Bad key"), "Three.", "Four.", "The gist.")
    with thread.run_streamed("Count.") as run:
        gate.wait()
        run.steer("Go on.")
        gate.release()
        run.result()
    with pytest.raises(TurnFailedError):
        thread.run("Again.")
    thread.run("More.")
    thread.run("And more.")
    thread.compact()
    steps = thread.transcript().steps
    said = [(step.type, step.text) for step in steps]
    assert said[:5] == [
        ("prompt", "Count."),
        ("model", "One."),
        ("steering", "Go on."),
        ("model", "Two."),
        ("prompt", "Again."),
    ]
    assert ["Bad key" in text for type, text in said if type == "error"] == [True]
    assert (steps[-1].type, steps[-1].text[-9:]) == ("summary", "The gist.")


def test_checks_are_in_the_transcript_and_are_compared_in_a_replay(client, model, project):
    model.script("Fixed.", shell("touch fixed"), "Really fixed.")
    thread = client.threads.start(on_approval=approve_all)
    result = thread.run("Fix it.", until="ls fixed")
    transcript = thread.transcript()
    types = [step.type for step in transcript.steps]
    assert types == ["prompt", "model", "check", "continuation", "model", "model", "check"]
    assert [step.check for step in transcript.steps if step.check] == result.checks
    assert Transcript.from_dict(json.loads(json.dumps(transcript.to_dict()))) == transcript
    assert "passed · exit code 0" in transcript.to_markdown()

    replay = model.replay(transcript, project)
    client.threads.start(on_approval=approve_all).run("Fix it.", until="ls fixed")
    with pytest.raises(ReplayError, match=r"step 3 .* the check exited with code 0, but in the record"):
        replay.verify()
    (project / "fixed").unlink()
    replay = model.replay(transcript, project)
    assert client.threads.start(on_approval=approve_all).run("Fix it.", until="ls fixed").checks == result.checks
    replay.verify()


def test_a_sub_agent_that_was_interrupted_is_in_the_transcript(client, model, kind):
    gate = stall()
    model.script(delegate(kind, "Wait."), gate)
    thread = client.threads.start(on_approval=approve_all)
    with thread.run_streamed("Go.") as run:
        gate.wait()
        run.interrupt()
    assert "Wait." in thread.transcript().tool_calls[0].sub_agent.steps[0].text


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_a_stored_transcript_replays_on_every_server(client, model, project, sample):
    replay = model.replay(Transcript.from_dict(json.loads(sample.read_bytes())), project)
    assert repeat(client) == ["Done.", "You are welcome."]
    replay.verify()
    assert (project / "copy.txt").read_text() == "made"


def test_a_replay_names_the_first_departure(client, model, project, tmp_path):
    transcript = Transcript.from_dict(json.loads(SAMPLES[0].read_bytes()))

    def departs(account, work, folder=project):
        replay = model.replay(transcript, folder)
        with pytest.raises(TurnFailedError, match=account):
            work()
        with pytest.raises(ReplayError, match=account):
            replay.verify()

    def no_copy(request):
        return Deny("No copies.") if "cp " in (request.command or "") else no_removal(request)

    departs("has started no run in", lambda: repeat(client), tmp_path)
    departs("step 1 .* prompt is 'Hi', but the record has 'Make the file.'", lambda: client.threads.start().run("Hi"))
    departs("step 2 of the sub-agent .*cp made.* was denied.*No copies", lambda: repeat(client, on_approval=no_copy))
    departs(
        "step 2 of the thread.* exited with code 0, but in the record it exited with code 1", lambda: repeat(client)
    )
    with pytest.raises(ReplayError, match=r"the prompt 'Make the file\.' was not sent"):
        model.replay(transcript, project).verify()


def test_a_replay_calls_python_tools_and_misses_one_that_is_gone(client, model, project):
    asked = []

    @tool
    def look_up(order: int) -> str:
        """Look an order up."""
        asked.append(order)
        return "Shipped."

    model.script(call("look_up", order=7), "It is on its way.")
    thread = client.threads.start(tools=[look_up], on_approval=approve_all)
    thread.run("Where is it?")
    transcript = thread.transcript()
    replay = model.replay(transcript, project)
    client.threads.start(tools=[look_up], on_approval=approve_all).run("Where is it?")
    replay.verify()
    assert asked == [7, 7]
    model.replay(transcript, project)
    with pytest.raises(TurnFailedError, match="calls the tool 'look_up', which is missing"):
        client.threads.start().run("Where is it?")
