"""`turns()` and `items()`."""

from itertools import islice

import pytest

from opencorvus import TurnError
from opencorvus.testing import call, fail, stall, think, usage
from tests.support.sources import set_sources


def test_a_past_turn_tells_what_its_run_did(thread, model, project):
    assert list(thread.turns()) == list(thread.items()) == []
    look = call("read", filePath=str(project / "README.md"))
    model.script([think("Hm."), "Let me look.", look, usage(10, 1)], ["Ein Gerüst.", usage(20, 2)], "Bye.")
    result = thread.run("What is it?")
    thread.run("Thanks.")
    newest, turn = thread.turns()
    assert (newest.prompt, turn.prompt, turn.status, turn.error) == ("Thanks.", "What is it?", "completed", None)
    same = ("id", "text", "final_text", "tool_calls", "usage")
    assert [getattr(turn, name) for name in same] == [getattr(result, name) for name in same]
    items = list(thread.items(oldest_first=True))
    assert [(item.type, item.text.strip()) for item in items] == [
        ("prompt", "What is it?"),
        ("reasoning", "Hm."),
        ("text", "Let me look."),
        ("tool", result.tool_calls[0].output.strip()),
        ("text", "Ein Gerüst."),
        ("prompt", "Thanks."),
        ("text", "Bye."),
    ]
    assert (items[3].call, items[3].turn_id) == (result.tool_calls[0], result.id)
    assert list(thread.items()) == items[::-1] and turn.items == items[:5]


def test_each_way_to_end_has_its_status(thread, model):
    model.script(fail(400, "No such luck"), first := stall(), second := stall())
    with pytest.raises(TurnError):
        thread.run("Fail.")
    with thread.run_streamed("Stop."):
        first.wait()
    with thread.run_streamed("Go on."):
        second.wait()
        turns = list(thread.turns(oldest_first=True))
    assert [turn.status for turn in turns] == ["failed", "cancelled", "unfinished"]
    assert "No such luck" in turns[0].error


def test_a_turn_that_waits_for_its_next_model_call_is_unfinished(thread, model, project):
    model.script(call("read", filePath=str(project / "README.md")), [gate := stall(), "Done."])
    with thread.run_streamed("Go.") as run:
        gate.wait()
        assert [(turn.status, turn.error) for turn in thread.turns()] == [("unfinished", None)]
        assert "error" not in [step.type for step in thread.transcript().steps]
        gate.release()
        run.result()
    assert [turn.status for turn in thread.turns()] == ["completed"]


@pytest.mark.only("opencode2")  # The other servers store no end for such a turn.
def test_a_turn_that_fails_before_its_first_model_call_has_failed(thread):
    with pytest.raises(TurnError):
        thread.run("Go.", model="scripted/unknown")
    (turn,) = thread.turns()
    assert turn.status == "failed" and "scripted/unknown" in turn.error


def test_a_turn_that_changed_models_is_one_turn(thread, model):
    model.script(fail(403, "Not in your region"), "From the backup.")
    result = thread.run("Go.", fallback_models=["scripted/backup"])
    (turn,) = thread.turns()
    assert (turn.prompt, turn.text, turn.status) == ("Go.", result.text, "completed")
    assert [item.type for item in turn.items] == ["prompt", "text"]


def test_history_is_read_only_as_far_as_it_is_iterated(connect, relay, model, monkeypatch):
    set_sources(monkeypatch, history_page=4)
    thread = connect(base_url=relay.url).threads.start()
    model.respond(lambda request: request.prompt.lower())
    for prompt in "ABCDEFGHI":
        thread.run(prompt)

    def windows():
        return [int(path.partition("limit=")[2].partition("&")[0]) for _, path in relay.requests if "limit=" in path]

    relay.requests.clear()
    turns = thread.turns()
    assert windows() == []
    assert (next(turns).text, windows()) == ("i", [4])
    assert ([turn.text for turn in islice(turns, 2)], windows()) == (["h", "g"], [4, 16])
    thread.run("J")  # it shifts every later window
    assert [turn.text for turn in turns] == list("fedcba")
    assert [turn.text for turn in thread.turns(oldest_first=True)] == list("abcdefghij")
