"""Runs behind the relay that stands for the 0.1 line. They are also replayed, where every write must be the same."""

import json
from contextlib import ExitStack

import pytest

from opencorvus import TurnInProgressError
from opencorvus.testing import call, say, stall, think
from tests.support.sources import before_next_id, set_sources, set_timing


@pytest.fixture
def scene(taped_later, monkeypatch):
    """The tape, without the reads that depend on the machine's speed."""
    set_sources(monkeypatch, smallest_turn_page=99)
    set_timing(monkeypatch, late_events=20.0, backlog=20.0, quiet_poll=20.0)
    return taped_later


def test_text_streams_in_pieces_and_the_plan_is_found(scene):
    todos = [{"content": "Look", "status": "pending", "priority": "high"}]
    scene.model.script([think("Hm."), call("todowrite", todos=todos)], say("One ", "two ", "three."))
    with scene.client() as client:
        thread = client.threads.start(allowed_tools=["todowrite"])
        with thread.run_streamed("Go.") as run:
            events = list(run)
            result = run.result()
        (stored,) = thread.turns()
    assert [event.text for event in events if event.type == "text"] == ["One ", "two ", "three."]
    assert (result.text, result.reasoning) == ("One two three.", "Hm.")
    assert [(each.name, each.status) for each in stored.tool_calls] == [("todo", "completed")]


@pytest.mark.parametrize("mode", ["coding", "chat"])
def test_a_python_tool_is_loaded_out_of_sight(scene, mode):
    def add(a: int, b: int) -> int:
        """Add two numbers."""
        return a + b

    scene.model.script(call("add", a=2, b=3), "Five.")
    with scene.client() as client:
        thread = client.threads.start(tools=[add], allowed_tools=["read"], mode=mode)
        result = thread.run("Add.")
        (stored,) = thread.turns()
    assert [(each.name, each.input, each.output) for each in result.tool_calls] == [("add", {"a": 2, "b": 3}, "5")]
    assert (result.text, result.denied, result.usage.input_tokens) == ("Five.", [], 200)
    assert [(item.type, item.text) for item in stored.items] == [("prompt", "Add."), ("tool", "5"), ("text", "Five.")]
    if scene.live:
        first, second = scene.model.requests
        assert (first.prompt, first.tool_results, second.tool_results) == ("Add.", [], ["5"])
        assert sorted(name.rpartition("_")[2] for name in first.tools) == ["add", "read"]
        assert list(first.tool_schemas) == ["read"]
        assert "Add two numbers." in json.dumps(first.body)


def test_losing_a_race_for_the_thread_means_that_it_is_busy(scene, monkeypatch):
    scene.model.script(["Mine ", gate := stall(), "first."])
    with scene.client(project := scene.project()) as loser, ExitStack() as stack:
        thread = loser.threads.start()
        if scene.live:  # The winner is not recorded.
            winner = stack.enter_context(scene.sandbox.client(project)).threads.resume(thread.id)

            def win():
                winner.enqueue("First.")
                gate.wait()

            # The loser makes its prompt id after it has found the thread free, and before it sends the prompt.
            before_next_id(monkeypatch, "prompt", win)
        else:
            scene.skip_id("prompt")  # The winner's prompt took the first alias.
        with pytest.raises(TurnInProgressError) as caught:
            thread.run("Second.")
    assert caught.value.__cause__.status_code == 409
