"""Every server understands everything that the scripted model can do."""

import pytest

from opencorvus.testing import call, disconnect, fail, finish, stall, think, usage
from tests.support.bare import Turn, api, until


def test_text_reasoning_usage_and_price(http, model):
    model.script([think("Let me see."), "Hello, 世界!", usage(1000, 200, reasoning=50, cached=30)])
    turn = Turn(http, "Greet me")
    assert turn.text == "Hello, 世界!"
    assert [part["text"] for part in turn.parts("reasoning")] == ["Let me see."]
    tokens = turn.info["tokens"]
    assert (tokens["input"], tokens["output"], tokens["reasoning"], tokens["cache"]["read"]) == (1000, 200, 50, 30)
    assert turn.info["cost"] == pytest.approx((1000 * 1 + 250 * 2) / 1e6)
    assert [(request.model, request.prompt) for request in model.requests] == [("scripted/main", "Greet me")]


def test_several_calls_in_one_step(http, model, project):
    (project / "a.txt").write_text("alpha")
    (project / "b.txt").write_text("beta")
    model.script([call("read", filePath=str(project / name)) for name in ("a.txt", "b.txt")], "Read both.")
    assert Turn(http).text == "Read both."
    first, second = model.requests
    assert "read" in first.tools
    assert first.tool_results == []
    assert ["alpha" in result for result in second.tool_results] == [True, False]
    assert "beta" in second.tool_results[1]


def test_a_stall_in_mid_text_holds_only_its_own_turn(http, model):
    model.script(["Hel", gate := stall(), "lo"], when="slow")
    model.respond(lambda request: f"echo {request.prompt}")
    slow = Turn(http, "slow")
    gate.wait()
    assert Turn(http, "quick").text == "echo quick"
    assert not slow.reply.done()
    gate.release()
    assert slow.text == "Hello"


@pytest.mark.parametrize("before", [[], ["Half an "]], ids=["status", "mid-stream"])
def test_failure(http, model, line, before):
    model.script([*before, fail(401, "no such key")], "the answer.")
    turn = Turn(http)
    if before and line == "opencode2":  # It asks the model to continue an answer that broke off.
        assert turn.text == "Half an the answer."
        assert "no such key" in str(turn.messages()[0]["error"])
    else:
        assert "no such key" in str(turn.info["error"])
        assert len(model.requests) == 1


@pytest.mark.only("opencode")  # OpenCorvus waits seconds before a retry
@pytest.mark.parametrize("fault", [fail(503, retry_after=0), disconnect()], ids=["503", "disconnect"])
def test_a_retry_takes_the_next_step(http, model, fault):
    model.script(fault, "Back again.")
    assert Turn(http).text == "Back again."


def test_finish_reason(http, model):
    model.respond(["Cut sh", finish("length")])  # OpenCode 2 asks for the rest twice.
    assert Turn(http).info["finish"] == "length"


def test_an_empty_script_fails_the_turn_and_says_why(http, model):
    assert "no step left" in str(Turn(http, "Anyone there?").info["error"])
    assert "Anyone there?" in str(model.errors[0])


def test_another_model_and_a_variant(http, model):
    model.script("Here.")
    turn = Turn(http, model={"providerID": "scripted", "modelID": "unpriced"}, variant="high")
    assert (turn.text, turn.info["cost"]) == ("Here.", 0)
    assert model.requests[0].model == "scripted/unpriced"
    assert model.requests[0].body["reasoning_effort"] == "high"


@pytest.mark.only("opencode2")
def test_a_script_uses_the_manuals_names_and_needs_no_title_or_heading(http, model, project):
    model.script(call("read", filePath="README.md"), "The answer.", "A plain summary.", "Again.")
    session = api(http, "POST", "/session", {"location": {"directory": str(project)}})["id"]
    for route, body in ("prompt", {"text": "hi"}), ("compact", {}), ("prompt", {"text": "more"}):
        api(http, "POST", f"/session/{session}/{route}", body)
        api(http, "POST", f"/experimental/session/{session}/wait")
    first, second, summary, last = model.requests
    assert {"bash", "task"} <= set(first.tools)
    assert "filePath" in first.tool_schemas["read"]["required"]
    assert "Scratch project" in second.tool_results[0]
    assert "filePath" in second.messages[-2]["tool_calls"][0]["function"]["arguments"]
    assert summary.tools == []
    assert "A plain summary." in last.prompts[0]
    until(lambda: api(http, "GET", f"/session/{session}").get("title") == "Scripted thread")


@pytest.mark.only("opencode1")  # on OpenCorvus an untitled session hangs
def test_the_title_request_takes_no_step(http, model):
    model.script("The answer.")
    session = http.post("/session", json={}).json()["id"]
    reply = http.post(f"/session/{session}/message", json={"parts": [{"type": "text", "text": "hi"}]}).json()
    assert [part["text"] for part in reply["parts"] if part["type"] == "text"] == ["The answer."]
    until(lambda: http.get(f"/session/{session}").json()["title"] == "Scripted thread")
    assert len(model.requests) == 1


@pytest.mark.only("opencorvus")
def test_the_memory_request_is_answered_and_takes_no_step(http, model):
    model.script("The answer.", "Unused.")
    assert Turn(http).text == "The answer."
    until(lambda: "# Memory" in http.get("/experimental/project-memory").text)
    assert (len(model.requests), model.remaining) == (1, 1)


def test_reset_aborts_a_turn_that_was_left_running(http, sandbox, model):
    model.script(gate := stall())
    turn = Turn(http)
    gate.wait()
    sandbox.reset()
    turn.reply.result()
    assert turn.was_aborted
