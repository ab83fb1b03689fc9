"""The scripted model's own rules, over HTTP. The live tests show that the servers understand it."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from opencorvus.testing import (
    ModelRequest,
    Sandbox,
    ScriptedModel,
    call,
    disconnect,
    fail,
    isolated_env,
    say,
    stall,
    think,
)

HTTP = httpx.Client(timeout=60, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


@pytest.fixture
def model():
    with ScriptedModel() as model:
        yield model


def post(model, prompt="hi", /, **body):
    body = {"model": "main", "stream": True, "messages": [{"role": "user", "content": prompt}], **body}
    return HTTP.post(f"{model.url}/chat/completions", json=body)


def deltas(reply):
    frames = [line.removeprefix("data: ") for line in reply.raise_for_status().text.split("\n\n") if line]
    assert frames.pop() == "[DONE]"
    return [json.loads(frame)["choices"][0]["delta"] for frame in frames]


def texts(reply, field="content"):
    return [delta[field] for delta in deltas(reply) if field in delta]


def test_one_string_streams_word_by_word_and_several_as_they_are(model):
    model.script(" two\n words ", [think("a b", "c"), say("Hel", "lo")])
    assert texts(post(model)) == [" ", "two\n ", "words "]
    reply = post(model)
    assert (texts(reply, "reasoning_content"), texts(reply)) == (["a b", "c"], ["Hel", "lo"])


def test_steps_with_a_condition_come_first_and_the_responder_last(model):
    model.respond(lambda request: request.prompt.upper())
    model.script("plain")
    model.script("by-text", when="apple")
    model.script("by-function", when=lambda request: request.model == "scripted/backup")
    assert model.remaining == 3
    prompts = ["an apple", "an apple", "pear"]
    assert [texts(post(model, prompt)) for prompt in prompts] == [["by-text"], ["plain"], ["PEAR"]]
    assert texts(post(model, model="backup")) == ["by-function"]
    assert [request.prompt for request in model.requests] == [*prompts, "hi"]


def test_concurrent_requests_each_take_one_step(model):
    model.script(*map(str, range(30)))
    with ThreadPoolExecutor(10) as pool:
        answers = pool.map(lambda _: int(texts(post(model))[0]), range(30))
    assert sorted(answers) == list(range(30))


@pytest.mark.parametrize(
    ("piece", "sent"),
    [(call("t", {"input": "é" * 30}, tool=1), json.dumps({"input": "é" * 30, "tool": 1})), (call("t", '{"a'), '{"a')],
    ids=["arguments", "malformed"],
)
def test_a_calls_input_arrives_whole(model, piece, sent):
    model.script(piece)
    functions = [each[0]["function"] for each in texts(post(model), "tool_calls")]
    assert (functions[0]["name"], "".join(each["arguments"] for each in functions)) == ("t", sent)


def test_failures(model):
    model.script(fail(429, "slow down", retry_after=1.5), ["half", disconnect()])
    reply = post(model)
    assert (reply.status_code, reply.json()["error"]["message"]) == (429, "slow down")
    assert (reply.headers["retry-after"], reply.headers["retry-after-ms"]) == ("2", "1500")
    with pytest.raises(httpx.RemoteProtocolError):
        post(model)
    assert model.errors == []


def test_a_responders_exception_is_kept_and_reported(model):
    model.respond(lambda request: 1 / 0)
    reply = post(model)
    assert (reply.status_code, "ZeroDivisionError" in reply.text) == (400, True)
    assert [type(error) for error in model.errors] == [ZeroDivisionError]


def test_a_stall_ends_by_its_time_or_by_a_reset(model):
    model.script([stall(0.01), "late"], gate := stall(), "unused")
    assert texts(post(model)) == ["late"]
    with pytest.raises(TimeoutError, match="did not reach"):
        gate.wait(0)
    with ThreadPoolExecutor(1) as pool:
        stalled = pool.submit(post, model)
        gate.wait()
        model.reset()
        assert stalled.result().status_code == 400
    assert (model.requests, model.remaining) == ([], 0)


def test_a_request_that_does_not_stream_takes_no_step(model):
    model.script("kept")
    assert "only streaming" in post(model, stream=False).text
    assert model.remaining == 1


def test_mistakes_in_a_script_are_refused_at_once(model):
    with pytest.raises(TypeError, match="a step is text"):
        model.script("fine", {"tool": "bash"})
    assert model.remaining == 0
    with pytest.raises(ValueError, match="400 to 599"):
        fail(200)
    with pytest.raises(TypeError, match="not both"):
        call("t", "{}", a=1)


def test_the_first_of_the_given_models_is_the_default():
    with ScriptedModel(models={"tiny": {"limit": {"context": 10, "output": 5}}, "other": {}}) as model:
        config = model.config()
    assert config["model"] == "scripted/tiny"
    assert config["provider"]["scripted"]["models"]["tiny"]["limit"]["context"] == 10


def test_what_a_request_shows():
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "first"},
        {"role": "tool", "content": "old"},
        {"role": "user", "content": [{"text": "<session-state>x</session-state>\nsecond"}, {"type": "image_url"}]},
        {"role": "assistant", "content": None},
        {"role": "tool", "content": "new"},
    ]
    request = ModelRequest({"messages": messages, "tools": [{"function": {"name": "read"}}]}, {})
    assert (request.system, request.prompts, request.prompt) == ("Be brief.", ["first", "second"], "second")
    assert (request.tools, request.tool_results) == (["read"], ["new"])


def test_isolated_env_drops_the_users_settings_but_not_the_program_or_keys(tmp_path, monkeypatch):
    for name in ("OPENCODE_CONFIG", "OPENCORVUS_CONFIG_DIR", "GIT_DIR", "OPENCODE_BIN_PATH", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, "mine")
    env = isolated_env(tmp_path)
    assert env["OPENCODE_CONFIG"] is env["OPENCORVUS_CONFIG_DIR"] is env["GIT_DIR"] is None
    assert not {"OPENCODE_BIN_PATH", "ANTHROPIC_API_KEY"} & env.keys()
    assert all(value.startswith(str(tmp_path)) for name, value in env.items() if name.endswith("HOME"))


def test_the_plugin_loads_nothing_until_it_is_used():
    script = "import sys, opencorvus.testing.plugin; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {name for name in loaded if name.startswith(("opencorvus", "httpx", "psutil"))} == {
        "opencorvus",
        "opencorvus._core",
        "opencorvus._core.lazy",
        "opencorvus.testing",
        "opencorvus.testing.plugin",
    }


def test_an_unknown_or_conflicting_api_is_refused(model):
    with pytest.raises(ValueError, match="'openai', 'anthropic', 'google', not 'claude'"):
        ScriptedModel(api="claude")
    with pytest.raises(ValueError, match="differs from the given model's"):
        Sandbox(model, api="google")
