"""Runs on OpenCorvus that are also replayed, so that its backend is tested where it is not installed."""

import asyncio
import threading

import pytest

from opencorvus import Deny, TurnCancelledError, TurnFailedError, approve_all
from opencorvus.runs import Usage
from opencorvus.testing import call, fail, stall, think, usage
from tests.support.cassette import tape  # noqa: F401
from tests.support.runs import Recorder, ask, delegate, shell
from tests.support.sources import set_sources, set_timing
from tests.support.taped_threads import taped  # noqa: F401

_ALSO_READ = ("permission.", "question.", "todo.", "session.created")


@pytest.fixture
def scene(taped, monkeypatch):  # noqa: F811
    """The tape, without the reads that depend on the machine's speed."""
    slim = taped.edit
    set_sources(monkeypatch, smallest_turn_page=99)
    set_timing(monkeypatch, late_events=20.0, backlog=20.0, quiet_poll=20.0)
    taped.edit = lambda entry: (
        entry if "event" in entry and entry["json"]["type"].startswith(_ALSO_READ) else slim(entry)
    )
    return taped


def test_text_tools_and_an_approval(scene):
    todos = [{"content": "Greet", "status": "in_progress", "priority": "high"}]
    scene.model.script(
        [think("Hm."), "Planning. ", call("todowrite", todos=todos)],
        [shell("echo hi"), usage(1000, 20, cached=30)],
        "All done.",
    )
    with (
        scene.client() as client,
        client.threads.start(on_approval=(asked := Recorder(True))).run_streamed("Go.") as run,
    ):
        events = list(run)
        result = run.result()
    assert "".join(event.text for event in events if event.type == "text") == result.text == "Planning. All done."
    assert {event.type for event in events} == {
        *("reasoning", "text", "tool_input", "tool_started", "tool_finished", "todo", "approval", "usage")
    }
    assert [(request.tool, request.input["command"]) for request in asked.requests] == [("bash", "echo hi")]
    assert (result.tool_calls[1].output.strip(), result.todos[0].content) == ("hi", "Greet")
    assert result.usage == Usage(1200, 60, 0, 30, 0, pytest.approx(0.00132))


def test_a_denial_and_a_question(scene):
    scene.model.script(shell("touch no.txt"), ask("opencorvus", "Which?"), "Blue it is.")

    async def main():
        async with scene.async_client() as client:
            thread = await client.threads.start(on_approval=lambda _: Deny("Not now."), on_question=lambda _: "Blue")
            return await thread.run("Go.")

    result = asyncio.run(main())
    denied, question = result.tool_calls
    assert (result.text, denied.status, [denial.reason for denial in result.denied]) == (
        "Blue it is.",
        "error",
        ["Not now."],
    )
    assert "Not now." in denied.error
    assert question.status == "completed"


def test_a_sub_agents_approval(scene):
    scene.model.script(delegate("opencorvus", "Do the chores."), shell("echo hi"), "Did them.", "All done.")
    with scene.client() as client:
        thread = client.threads.start(on_approval=(asked := Recorder(True)))
        result = thread.run("Go.")
    assert (asked.requests[-1].input["command"], asked.requests[-1].session_id != thread.id) == ("echo hi", True)
    assert (result.text, result.steps) == ("All done.", 4)


def test_a_model_error_and_a_fallback(scene):
    scene.model.script(fail(401, "the key is wrong"), fail(403, "not in your region"), "Rescued.")
    with scene.client() as client:
        thread = client.threads.start(on_approval=approve_all)
        with pytest.raises(TurnFailedError, match=r"the key is wrong.*401"):
            thread.run("Go.")
        result = thread.run("Again.", fallback_models=["scripted/backup"])
    assert (result.text, result.model) == ("Rescued.", "scripted/backup")


def test_an_interrupt_during_an_approval(scene):
    scene.model.script(["Starting. ", stall(0.5), shell("touch no.txt")])
    over = threading.Event()
    with scene.client() as client:
        with client.threads.start(on_approval=lambda _: over.wait(120)).run_streamed("Go.") as run:
            next(event for event in run if event.type == "approval")
        over.set()
        with pytest.raises(TurnCancelledError, match=r"interrupted$") as raised:
            run.result()
        assert client.request("GET", "/permission") == []
    assert raised.value.result.text == "Starting. "
