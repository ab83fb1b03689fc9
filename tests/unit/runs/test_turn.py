"""The state machine, with no I/O."""

import random

import pytest

from opencorvus._backends.message_api.reader import session_of
from tests.support.turns import BACKENDS, SESSION, Story, new_turn, stored_after


@pytest.fixture(params=list(BACKENDS))
def story(request):
    return Story(request.param)


def said(emitted, type="text"):
    return "".join(event.text for event in emitted if event.type == type)


def test_reasoning_is_told_from_text_by_its_part(story):
    story.say(step := story.step(), "Hm", "m.", type="reasoning")
    story.say(step, "Hel", "lo.")
    turn, emitted = story.play()
    assert (said(emitted), said(emitted, "reasoning")) == ("Hello.", "Hmm.")
    assert (turn.result().text, turn.result().reasoning) == ("Hello.", "Hmm.")


def test_other_sessions_and_earlier_prompts_leave_no_trace(story):
    for step in (story.step("msg_earlier"), story.step(session="ses_other")):
        story.say(step, "Not ours.")
        story.call(step)
        story.end(step)
    turn, emitted = story.play()
    assert (emitted, turn.result().steps) == ([], 0)


@pytest.mark.parametrize(
    ("pieces", "stored", "text"),
    [(["a ", "b\n"], "a b", "a b\n"), (["\n a"], "a b", "\n a b"), (["a"], "", "a"), ([], "a", "a")],
    ids=["end trimmed", "start trimmed", "emptied", "never streamed"],
)
def test_stored_text_that_differs_from_the_stream_repeats_nothing(story, pieces, stored, text):
    story.say(story.step(), *pieces, stored=stored)
    turn, emitted = story.play()
    assert said(emitted) == turn.result().text == turn.result().final_text == text


def test_a_call_starts_and_finishes_once(story):
    step = story.step()
    for status in ("pending", "running", "running", "completed", "running", "completed"):
        story.call(step, id="prt_call", status=status, output="ok")
    turn, emitted = story.play()
    assert [event.type for event in emitted] == ["tool_started", "tool_finished"]
    assert [(call.status, call.output) for call in turn.result().tool_calls] == [("completed", "ok")]


def test_sub_agents_at_any_depth_count_but_do_not_speak(story):
    story.delegate(story.step(), "ses_child")
    story.delegate(story.step(session="ses_child"), "ses_grandchild")
    story.say(deep := story.step(session="ses_grandchild"), "Deep.")
    call = story.call(deep, input={"command": "ls"})
    story.end(deep, tokens=7)
    turn, emitted = story.play()
    assert (said(emitted), turn.result().steps, turn.usage.input_tokens) == ("", 3, 7)
    assert turn.owns(story.request(deep, call))
    assert turn.call_for(story.request(deep, call)).input == {"command": "ls"}


def test_a_resumed_sub_agents_earlier_work_is_not_counted(story):
    story.end(old := story.step(session="ses_child"))
    story.delegate(story.step(), "ses_child")
    turn, _ = story.play()
    turn.restore(stored_after(story.events, "ses_child"))
    assert (turn.result().steps, turn.usage.input_tokens, turn.owns(story.request(old, "x"))) == (1, 0, False)


def test_a_request_that_an_earlier_turn_left_open_is_not_this_runs(story):
    call = story.call(old := story.step("msg_earlier"))
    story.step()
    assert not story.play()[0].owns(story.request(old, call))


def test_calls_that_share_an_id_cannot_be_approved_for_each_other(story):
    step = story.step()
    story.call(step, call_id="call_0", input={"command": "ls"})
    story.call(step, call_id="call_0", input={"command": "rm -r ."})
    assert story.play()[0].call_for(story.request(step, "call_0")) is None


def test_a_source_that_is_cited_twice_is_listed_once(story):
    step = story.step()
    for url in ("https://a.example", "https://b.example", "https://a.example"):
        story.part(step, "source-url", url=url, title="A page")
    assert [source.url for source in story.play()[0].result().sources] == ["https://a.example", "https://b.example"]


def test_unknown_events_and_parts_are_passed_over(story):
    story.part(story.step(), "hologram")
    story.add("session.teleported", sessionID=SESSION)
    assert story.play()[1] == []
    assert [session_of({"properties": odd}) for odd in (None, [], {"info": "text"}, {"part": 3})] == [None] * 4


def random_story(rng):
    story, count = Story(rng.choice(list(BACKENDS))), rng.randint(1, 4)
    for number in range(count):
        step = story.step()
        for _ in range(rng.randint(0, 3)):
            words = rng.choices(["a", "b ", " ", "\n", "完", "ab"], k=rng.randint(0, 5))
            story.say(step, *words, type=rng.choice(["text", "text", "reasoning"]))
        calls = [story.call(step) for _ in range(rng.randint(1, 3) if number < count - 1 else 0)]
        for call in rng.sample(calls, len(calls)):
            story.call(step, id=call, status="completed", output=call)
        story.end(step, "tool-calls" if calls else "stop", tokens=rng.randint(1, 99))
    return story


@pytest.mark.parametrize("seed", range(10))
def test_gaps_anywhere_change_neither_the_result_nor_the_events(seed):
    rng = random.Random(seed)
    for _ in range(100):
        story = random_story(rng)
        events, (whole, expected) = story.events, story.play()
        turn = new_turn(story.kind)
        at = read = 0
        while at < len(events):
            if rng.random() < 0.1:
                at += rng.randint(0, 12)
                read = max(read, at + rng.randint(0, 12))  # the server goes on while its state is being read
                turn.note_gap()
                turn.restore(stored_after(events[:read], SESSION))
            else:
                turn.apply(events[at])
                at += 1
        emitted = turn.take_events()
        assert turn.result() == whole.result()
        assert (said(emitted), said(emitted, "reasoning")) == (whole.result().text, whole.result().reasoning)
        for type in ("tool_started", "tool_finished", "usage"):
            assert sum(event.type == type for event in emitted) == sum(event.type == type for event in expected)
