"""Summaries, retries and split characters in the state machine, live and from what is stored."""

import pytest

from opencorvus._backends.message_api.history import StoredMessages, split_turns
from opencorvus.runs import _limits
from opencorvus.runs._history import past_turn
from tests.support.turns import BACKENDS, SESSION, Story, stored_after


@pytest.fixture(params=list(BACKENDS))
def story(request):
    return Story(request.param)


def delta(story, step, part, text, field="text", **more):
    story.add("message.part.delta", sessionID=SESSION, messageID=step, partID=part, field=field, delta=text, **more)


def streamed(emitted, type="text"):
    return [event.text for event in emitted if event.type == type]


def past(story):
    backend, turns = BACKENDS[story.kind], split_turns(stored_after(story.events, SESSION))
    return [past_turn(StoredMessages(backend.reader, backend.new_turn, turn), None) for turn in turns]


def summarise(story, **compaction):
    story.part(asking := story.prompt("msg_compaction"), "compaction", **compaction)
    step = story.step(asking)
    story.events[-1]["properties"]["info"]["agent"] = "compaction"
    story.say(step, "A summary.")
    story.end(step)


def test_a_delta_that_comes_before_its_part_is_kept(story):
    delta(story, step := story.step(), "prt_text", "Hel")
    story.part(step, "text", "prt_text", text="", time={"start": 1})
    delta(story, step, "prt_text", "lo")
    assert streamed(story.play()[1]) == ["Hel", "lo"]


@pytest.mark.parametrize(
    ("pieces", "text"),
    [(["a\ud83d", "\ude00b"], "a😀b"), (["\ud83d", "", "\ude00"], "😀"), (["\ud83d", "a\ude00"], "\ufffda\ufffd")],
    ids=["split", "alone", "broken"],
)
def test_half_a_character_is_never_given_out(story, pieces, text):
    step = story.step()
    story.say(step, *pieces, stored="".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass"))
    for piece in pieces:
        delta(story, step, "prt_call", piece, "raw")
    turn, emitted = story.play()
    assert "".join(streamed(emitted)) == "".join(streamed(emitted, "tool_input")) == turn.result().final_text == text


def test_half_a_character_in_the_text_so_far(story):
    part = story.say(step := story.step(), ends=False)
    delta(story, step, part, "a\ud83d", value="a\ud83d")
    delta(story, step, part, "\ude00b", value="a😀b")
    assert streamed(story.play()[1]) == ["a", "😀b"]


def test_half_a_call_from_a_broken_attempt_does_not_spoil_the_answer():
    story = Story("opencode")
    story.part(step := story.step(), "step-start")
    story.say(step, "False start")
    half = story.call(step, status="pending")
    story.part(step, "step-start")
    story.say(step, "Good.")
    story.call(step, id=half, status="error", metadata={"interrupted": True})
    story.end(step)
    turn, _ = story.play()
    assert (turn.result().text, turn.result().final_text, _limits.failure(turn)) == ("Good.", "Good.", None)


def test_a_note_that_the_server_adds_to_a_finished_step_is_not_the_models():
    story = Story("opencorvus")
    story.say(step := story.step(), "The answer.")
    story.end(step)
    story.part(step, "text", text="Provider reported context overflow", time={"start": 99, "end": 99})
    assert story.play()[0].result().text == past(story)[0].text == "The answer."


def test_a_remark_that_an_earlier_release_let_follow_the_answer_is_left_out_of_the_history():
    story = Story("opencode")
    story.say(step := story.step(), "The answer.")
    story.end(step)
    summarise(story, auto=True)
    story.part(go_on := story.prompt("msg_go_on"), "text", text="Continue", metadata={"compaction_continue": True})
    story.say(step := story.step(go_on), "A remark.")
    story.end(step)
    (turn,) = past(story)
    assert (turn.text, turn.status, turn.usage.input_tokens) == ("The answer.", "completed", 30)


@pytest.mark.parametrize("auto", [True, False])
def test_the_prompt_after_a_summary_is_a_turn_of_its_own(auto):
    story = Story("opencode")
    story.end(story.step())
    summarise(story, auto=auto)
    story.part(prompt := story.prompt("msg_next"), "text", text="Next")
    story.say(step := story.step(prompt), "Theirs.")
    story.end(step)
    assert [(turn.text, turn.status) for turn in past(story)] == [("", "completed"), ("Theirs.", "completed")]
    assert story.play()[0].result().steps == 2
