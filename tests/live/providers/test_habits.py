"""What real models do that a polite one does not."""

import pytest

from opencorvus import LimitExceededError, TurnFailedError, approve_all
from opencorvus.testing import call, fail, finish, say, stall
from tests.support.runs import shell

claude = pytest.mark.parametrize("api", ["anthropic"], indirect=True)
openai = pytest.mark.parametrize("api", ["openai"], indirect=True)


@openai
def test_calls_that_end_with_stop_get_their_results(client, model):
    model.script(*[[shell(f"echo result-{n}"), finish("stop")] for n in (1, 2)], "Done.")
    thread = client.threads.start(on_approval=approve_all)
    result = thread.run("Go")
    assert (result.text, len(result.tool_calls)) == ("Done.", 2)
    results = [message["content"] for message in model.requests[-1].messages if message["role"] == "tool"]
    assert ["result-1" in results[0], "result-2" in results[1]] == [True, True]
    assert [(turn.prompt, turn.status) for turn in thread.turns()] == [("Go", "completed")]

    model.respond([shell("echo again"), finish("stop")])
    with pytest.raises(LimitExceededError):
        thread.run("Go", max_steps=1)


@claude
def test_a_pause_is_no_answer(thread, model):
    model.script(["Let me search. ", finish("pause_turn")], "Found it.")
    assert thread.run("Go").final_text == "Found it."


@claude
@pytest.mark.only("opencode")
def test_a_model_that_only_pauses_is_stopped(thread, model):
    model.respond(["Wait. ", finish("pause_turn")])
    with pytest.raises(TurnFailedError, match="paused 10 times"):
        thread.run("Go")


@claude
@pytest.mark.only("opencode1")  # OpenCorvus does not try again, and OpenCode 2 has the model continue.
def test_an_overload_in_mid_text_leaves_no_false_start(thread, model):
    model.script(["False start", gate := stall(), fail(529, "Overloaded")], "Good.")
    with thread.run_streamed("Go") as run:
        next(run.text_stream)
        gate.release()
        assert run.result().final_text == "Good."
    assert next(thread.turns()).final_text == "Good."
    assert [item.text for item in thread.items()] == ["Good.", "Go"]


@pytest.mark.parametrize("reason", ["length", "content_filter"])
def test_a_reply_that_is_cut_short_raises(thread, model, reason):
    model.respond(["Half an", finish(reason)])
    with pytest.raises(TurnFailedError, match=r"cut off|content.filter"):
        thread.run("Go")


@pytest.mark.parametrize(
    ("api", "reason"),
    [("anthropic", "model_context_window_exceeded"), ("google", "RECITATION"), ("google", "OTHER"), ("openai", "odd")],
    indirect=["api"],
)
def test_a_providers_own_reason_is_no_success(thread, model, reason):
    model.respond(["Half an", finish(reason)])
    with pytest.raises(TurnFailedError):
        thread.run("Go")


@openai
def test_an_emoji_in_two_pieces(thread, model):
    model.script(say("Hi \ud83d", "\ude00", "!"))
    with thread.run_streamed("Go") as run:
        pieces = [text.encode() for text in run.text_stream]
    assert b"".join(pieces).decode() == run.result().text == run.result().final_text == "Hi 😀!"


@pytest.mark.parametrize("api", ["openai", "anthropic"], indirect=True)
def test_a_broken_call_is_a_failed_call(thread, model):
    model.script([call("read", '{"filePath": "a" "b"'), call("no_such_tool", a=1)], "Sorry.")
    result = thread.run("Go")
    assert {each.name: each.status for each in result.tool_calls} == {"read": "error", "no_such_tool": "error"}
    assert all(each.error for each in result.tool_calls)
    assert result.text == "Sorry."


@pytest.mark.parametrize("api", ["google"], indirect=True)
def test_a_call_that_gemini_could_not_form_raises(thread, model):
    model.respond(call("read", '{"filePath": '))
    with pytest.raises(TurnFailedError, match=r"broke off|MALFORMED_FUNCTION_CALL"):
        thread.run("Go")
