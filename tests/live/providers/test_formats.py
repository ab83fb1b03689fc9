"""The core of a run, through each provider's adapter."""

import base64
from dataclasses import dataclass
from pathlib import Path

import pytest

from opencorvus import TurnCancelledError, TurnFailedError, approve_all, tool
from opencorvus.testing import call, fail, stall, think, usage
from tests.support.runs import Recorder, shell

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)


def test_text_reasoning_usage_and_history(thread, model, api):
    model.script([think("Let me see."), "Hello, 世界!", usage(1000, 200, reasoning=50, cached=30)], "Again.")
    result = thread.run("Greet me")
    assert (result.text, result.reasoning) == ("Hello, 世界!", "Let me see.")
    spent = result.usage
    assert (spent.input_tokens, spent.output_tokens + spent.reasoning_tokens) == (1000, 250)
    assert spent.cache_read_tokens == 30
    assert thread.run("More", model="scripted/backup").text == "Again."
    first, second = model.requests
    assert (first.model, second.model, second.prompts) == ("scripted/main", "scripted/backup", ["Greet me", "More"])
    assert [message["role"] for message in second.messages[-3:]] == ["user", "assistant", "user"]


def test_an_approval_and_a_python_tool_in_one_step(client, model):
    @tool
    def add(a: int, b: int) -> int:
        """Add two numbers."""
        return a + b

    model.script([shell("echo from-the-shell"), call("add", a=40, b=2)], "Done.")
    handler = Recorder(approve_all)
    result = client.threads.start(tools=[add], on_approval=handler, instructions="Be brief.").run("Go")
    assert (result.text, len(handler.requests)) == ("Done.", 1)
    first, second = model.requests
    assert "Be brief." in first.system
    assert first.tool_results == []
    assert ["from-the-shell" in second.tool_results[0], second.tool_results[1]] == [True, "42"]
    (schema,) = [schema for name, schema in first.tool_schemas.items() if name == "add" or name.endswith("_add")]
    assert schema["properties"]["a"]["type"] == "integer"


def test_output(thread, model):
    @dataclass
    class Verdict:
        safe: bool

    model.script(call("StructuredOutput", safe=True), "Done.")
    assert thread.run("Is it safe?", output=Verdict).output == Verdict(safe=True)


def test_a_failure_and_an_interrupt(thread, model):
    model.script(fail(401, "no such key"), ["Hel", gate := stall()])
    with pytest.raises(TurnFailedError, match="no such key"):
        thread.run("Go")
    with thread.run_streamed("Again") as run:
        gate.wait()
        run.interrupt()
        with pytest.raises(TurnCancelledError):
            run.result()


@pytest.mark.only("opencode")
def test_an_image_that_a_tool_returns(thread, model, project):
    (path := Path(project, "dot.png")).write_bytes(PNG)
    model.script(call("read", filePath=str(path)), "A dot.")
    thread.run("Look")
    seen = model.requests[1]
    assert (seen.prompts, len(seen.tool_results), seen.tool_images) == (["Look"], 1, [("image/png", PNG)])


@pytest.mark.parametrize("api", ["openai"], indirect=True)
def test_gpt_5_edits_with_patches(thread, model):
    model.script("Here.")
    thread.run("Go", model="scripted/gpt-5")
    assert "apply_patch" in model.requests[0].tools
    assert "edit" not in model.requests[0].tools
