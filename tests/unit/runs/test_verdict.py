"""How a turn is judged."""

import time

import pytest

from opencorvus._backends.message_api.reader import step_error
from opencorvus.runs import ModelRetry
from opencorvus.runs import _limits as verdict
from tests.support.turns import SESSION, Story, new_turn, stored_after


def api_error(status=None, message="no", name="APIError"):
    return {"name": name, "data": {"message": message, "statusCode": status}}


@pytest.mark.parametrize(
    ("finish", "error", "code", "cause"),
    [
        ("error", api_error(401, "bad key"), "turn_failed", "bad key (APIError, status 401)"),
        ("stop", api_error(name="MessageAbortedError"), "turn_cancelled", "aborted"),
        ("length", None, "turn_failed", "cut off"),
        ("content-filter", None, "turn_failed", "content-filter"),
        (None, None, "turn_failed", "dropped the turn"),
    ],
)
def test_only_a_step_that_stopped_by_itself_is_an_answer(finish, error, code, cause):
    story = Story()
    story.say(step := story.step(), "Half")
    story.end(step, finish, error=error)
    failure = verdict.failure(story.play()[0])
    assert failure.code == code and cause in str(failure)


def test_a_turn_that_ends_at_a_tool_names_the_tools_error():
    story = Story()
    story.call(step := story.step(), status="error", failure={"message": "it was denied"})
    story.end(step, "tool-calls")
    assert "it was denied" in str(verdict.failure(story.play()[0]))


@pytest.mark.parametrize("finish", ["stop", "tool-calls"])
def test_the_answer_to_a_later_prompt_is_never_this_runs(finish):
    story = Story("opencode")
    story.say(own := story.step(), "Ours.")
    story.end(own, finish)
    story.say(other := story.step(story.prompt("msg_later")), "Theirs.")
    story.end(other)
    turn, _ = story.play()
    assert turn.result().text == "Ours."
    assert verdict.failure(turn) is None if finish == "stop" else "took over" in str(verdict.failure(turn))


@pytest.mark.parametrize(("metadata", "overtaken"), [({}, True), ({"opencorvus_sdk_continuation": True}, False)])
def test_a_later_message_takes_over_only_when_its_text_shows_that_it_is_a_prompt(metadata, overtaken):
    story = Story("opencode")
    story.end(story.step())
    later = story.prompt("msg_later")
    assert not story.play()[0].overtaken
    story.part(later, "text", text="Go on.", metadata=metadata)
    assert story.play()[0].overtaken is overtaken


def test_the_step_limit_stops_a_turn_only_when_it_would_call_the_model_again():
    story = Story()
    call = story.call(step := story.step())
    assert verdict.over_limit(story.play()[0], 1, depleted=False) is None
    story.call(step, id=call, status="completed", output="")
    story.end(step, "tool-calls")
    assert verdict.over_limit(story.play()[0], 1, depleted=False).code == "limit_exceeded"
    story.end(story.step())
    assert verdict.over_limit(story.play()[0], 2, depleted=True) is None


def test_a_recovered_sub_agent_does_not_stop_the_last_allowed_step():
    story = Story()
    story.delegate(first := story.step(), "ses_child")
    story.end(story.step(session="ses_child"))
    story.end(first, "tool-calls")
    story.step()
    turn = new_turn("opencorvus")
    for session in (SESSION, "ses_child"):
        turn.restore(stored_after(story.events, session))
    assert (len(turn.steps), verdict.over_limit(turn, 3, depleted=False)) == (3, None)


@pytest.mark.parametrize(
    ("error", "outage"),
    [
        (api_error(503), True),
        (api_error(429), True),
        (api_error(400, "User location is not supported for the API use."), True),
        (api_error(None, "Cannot connect to API", "UnknownError"), True),
        (api_error(400, "the schema is invalid"), False),
        ({"name": "APIError", "data": {"statusCode": 400, "responseHeaders": {"x-ms-region": "East US"}}}, False),
        (api_error(401, "unavailable with this key"), False),
        (api_error(None, "socket closed", "MessageAbortedError"), False),
    ],
)
def test_only_an_outage_is_a_reason_to_fall_back(error, outage):
    assert step_error(error).is_outage is outage


@pytest.mark.parametrize(
    ("attempt", "wait", "has_fallback", "given_up"),
    [(5, 60, False, False), (1, 7200, False, True), (21, 1, False, True), (1, 2, True, False), (2, 4, True, True)],
)
def test_retries_are_waited_for_within_bounds(attempt, wait, has_fallback, given_up):
    retry = ModelRetry(attempt, "busy", time.time() + wait, {})
    assert bool(verdict.retry_limit_error(retry, has_fallback=has_fallback)) is given_up
