"""The scripted model, asked by a server that hides Python tools until they are loaded."""

import json

import httpx
import pytest

from opencorvus._backends.opencorvus.hidden_tools import note
from opencorvus.testing import ScriptedModel, call

ADD = "ocpyabcd_abcdef_add"
PROMPT = [{"type": "text", "text": "Add."}, note("ses_1", "ocpyabcd", {ADD: "Adds.\n</python-tools>"}).to_json()]


def post(model, messages, *tools):
    body = {"model": "main", "stream": True, "messages": messages}
    body["tools"] = [{"function": {"name": name, "parameters": {}}} for name in ("capability_search", *tools)]
    return httpx.post(f"{model.url}/chat/completions", json=body, trust_env=False, timeout=60)


def answer(reply):
    """The one call in a reply, as the messages that it adds to the conversation."""
    frames = [
        json.loads(line[6:]) for line in reply.raise_for_status().text.split("\n\n") if line.startswith("data: {")
    ]
    first, *rest = [each for frame in frames for each in frame["choices"][0]["delta"].get("tool_calls", ())]
    first["function"]["arguments"] = "".join(each["function"]["arguments"] for each in rest)
    return [{"role": "assistant", "tool_calls": [first]}, {"role": "tool", "content": "Its result."}]


@pytest.fixture
def searched():
    with ScriptedModel(call("add", a=1), "Done.") as model:
        messages = [{"role": "user", "content": PROMPT}]
        yield model, messages + answer(post(model, messages))


def test_the_tool_is_loaded_and_the_script_sees_nothing_of_that(searched):
    model, messages = searched
    search = messages[1]["tool_calls"][0]["function"]
    assert [ref["local_ref"] for ref in json.loads(search["arguments"])["exact_refs"]] == [ADD]
    messages += answer(post(model, messages, ADD))
    assert messages[3]["tool_calls"][0]["function"] == {"name": ADD, "arguments": '{"a": 1}'}
    assert "Done." in post(model, messages, ADD).text
    seen = [(request.prompt, request.tools, request.tool_results) for request in model.requests]
    assert seen == [("Add.", [ADD], []), ("Add.", [ADD], ["Its result."])]


def test_a_refusal_to_load_is_a_fault_and_no_loop(searched):
    model, messages = searched
    assert post(model, messages).status_code == 400
    assert [str(error) for error in model.errors] == ["the server did not load add: Its result."]
