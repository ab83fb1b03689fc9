"""Events in the form that the source of the 0.1 line gives them, in orders that the relay does not produce."""

import pytest

from tests.support.turns import SESSION, Story, new_turn, stored_after


def delta(story, step, part, text, so_far):
    story.add(
        "message.part.delta", sessionID=SESSION, messageID=step, partID=part, field="text", delta=text, value=so_far
    )


def texts(emitted, type="text"):
    return [event.text for event in emitted if event.type == type]


@pytest.mark.parametrize("copy", ["One ", "One two "], ids=["behind", "ahead"])
def test_a_stored_copy_of_streaming_text_neither_stops_it_nor_repeats_it(copy):
    story = Story()
    part = story.say(step := story.step(), "One ", ends=False)
    story.part(step, "text", part, text=copy, time={"start": 1})
    delta(story, step, part, "two ", "One two ")
    assert texts(story.play()[1]) == ["One ", "two "]


def test_after_lost_events_the_next_delta_catches_up():
    story = Story()
    part = story.say(step := story.step(), "One ", ends=False)
    turn, emitted = story.play()
    turn.note_gap()
    delta(story, step, part, "three", "One two three")
    turn.apply(story.events[-1])
    assert texts([*emitted, *turn.take_events()]) == ["One ", "two three"]


def test_the_plan_is_recovered_from_the_last_call_that_wrote_it():
    story = Story()
    step = story.step()
    for given in ({"action": "write", "todos": [{"content": "Look", "status": "pending"}]}, {"action": "read"}):
        story.call(step, "todo", status="completed", input=given)
    turn = new_turn("opencorvus")
    turn.restore(stored_after(story.events, SESSION))
    assert [todo.content for todo in turn.result().todos] == ["Look"]


def test_a_tools_input_comes_from_the_copies_of_its_part():
    story = Story()
    step = story.step()
    for raw in ("", '{"a"', '{"a"', '{"a": 1'):
        story.call(step, id="prt_call", status="pending", raw=raw)
    story.call(step, id="prt_call", input={"a": 1})
    assert texts(story.play()[1], "tool_input") == ['{"a"', ": 1"]


@pytest.mark.parametrize(
    ("name", "status", "shown"),
    [
        ("ocpyabcd_abcdef_add", "completed", False),
        ("ocpyabcd_abcdef_add", "error", True),
        ("shop_add", "completed", True),
    ],
)
def test_only_the_successful_loading_of_python_tools_is_left_out(name, status, shown):
    story, given = Story(), {"exact_refs": [{"local_ref": name}]}
    step = story.step()
    story.call(step, "capability_search", "prt_call", input=given)
    story.call(step, "capability_search", "prt_call", status=status, input=given)
    assert len(story.play()[0].result().tool_calls) == shown
