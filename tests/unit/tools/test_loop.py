import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import anthropic
import pytest

from opencorvus.errors import LimitExceededError, TurnFailedError
from opencorvus.tools import Image, ToolLoopUsage, run_tools, run_tools_async, tool


@tool
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


def say(text):
    return {"type": "text", "text": text}


def use(id, name, **given):
    return {"type": "tool_use", "id": id, "name": name, "input": given}


def events(message, content, reason):
    yield {"type": "message_start", "message": message | {"content": []}}
    for index, block in enumerate(content):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": 2}}
    yield {"type": "message_stop"}


class Messages(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        reason, *content = self.server.replies.pop(0)
        usage = {"input_tokens": 10, "output_tokens": 2, "cache_read_input_tokens": 5}
        message = {"id": "msg", "type": "message", "role": "assistant", "model": "m", "usage": usage}
        message |= self.server.extra
        body = json.dumps(message | {"content": content, "stop_reason": reason}).encode()
        if streams := self.server.requests[-1].get("stream"):
            body = "".join(
                f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events(message, content, reason)
            ).encode()
        self.send_response_only(200)
        self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def api():
    with ThreadingHTTPServer(("127.0.0.1", 0), Messages) as server:
        server.requests, server.replies, server.extra = [], [], {}
        server.options = {"base_url": f"http://127.0.0.1:{server.server_port}", "api_key": "test", "max_retries": 0}
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(params=["sync", "async"])
def run(request, api):
    def blocking(prompt, **options):
        with anthropic.Anthropic(**api.options) as client:
            return run_tools(client, prompt, model="m", **options)

    async def suspending(prompt, **options):
        async with anthropic.AsyncAnthropic(**api.options) as client:
            return await run_tools_async(client, prompt, model="m", **options)

    return blocking if request.param == "sync" else lambda prompt, **options: asyncio.run(suspending(prompt, **options))


def test_results_go_back_until_the_model_answers(api, run):
    thinking = {"type": "thinking", "thinking": "Hm.", "signature": "sig"}
    first = [thinking, say("One moment."), use("1", "add", a=2, b=3)]
    api.replies = [("tool_use", *first), ("end_turn", say("It is "), say("5."))]
    result = run("2 + 3?", tools=[add], system="Be brief.")
    assert result.text == "It is 5."
    assert result.usage == ToolLoopUsage(20, 4, 0, 10)
    assert result.messages == [
        {"role": "user", "content": "2 + 3?"},
        {"role": "assistant", "content": first},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": "5"}]},
        {"role": "assistant", "content": [say("It is "), say("5.")]},
    ]
    assert api.requests[1] == {
        "model": "m",
        "max_tokens": 1024,
        "system": "Be brief.",
        "messages": result.messages[:3],
        "tools": [{"name": "add", "description": "Add two numbers.", "input_schema": add.input_schema}],
    }


def test_tools_run_in_parallel_and_answer_in_order(api, run):
    everyone = threading.Barrier(12, timeout=60)

    def meet(n: int):
        everyone.wait()
        return n

    async def meet_later(n: int):
        return await asyncio.to_thread(meet, n)

    uses = [use(str(n), "meet" if n < 10 else "meet_later", n=n) for n in range(12)]
    api.replies = [("tool_use", *uses), ("end_turn", say("Met."))]
    answers = run("Go.", tools=[meet, meet_later]).messages[2]["content"]
    assert [(a["tool_use_id"], a["content"]) for a in answers] == [(str(n), str(n)) for n in range(12)]


def test_failures_go_back_as_tool_errors(api, run):
    uses = [use("1", "add", a=1), use("2", "divide"), use("3", "missing")]
    api.replies = [("tool_use", *uses), ("end_turn", say("Sorry."))]
    run("Go.", tools=[add, tool(lambda: 1 / 0, name="divide")])
    assert [(a["is_error"], a["content"]) for a in api.requests[1]["messages"][2]["content"]] == [
        (True, "Invalid arguments for add: b: Field required"),
        (True, "ZeroDivisionError: division by zero"),
        (True, "There is no tool named 'missing'."),
    ]


def test_a_paused_turn_goes_on(api, run):
    web_search = {"type": "web_search_20250305", "name": "web_search"}
    searching = use("s", "web_search", query="tea") | {"type": "server_tool_use"}
    api.replies = [("pause_turn", searching), ("end_turn", say("Found."))]
    opening = [{"role": "user", "content": "Search."}]
    assert run(opening, tools=[web_search]).text == "Found."
    assert api.requests[1]["messages"] == [*opening, {"role": "assistant", "content": [searching]}]
    assert (api.requests[1]["tools"], len(opening)) == ([web_search], 1)


def test_the_step_limit_raises_with_the_work_so_far(api, run):
    ran = []
    api.replies = [("tool_use", use(str(n), "again")) for n in range(9)]
    with pytest.raises(LimitExceededError, match="max_steps=3") as raised:
        run("Go.", tools=[tool(lambda: ran.append(1), name="again")], max_steps=3)
    assert (len(api.requests), len(ran), raised.value.result.usage.input_tokens) == (3, 2, 30)


@pytest.mark.parametrize(("reason", "error"), [("max_tokens", LimitExceededError), ("refusal", TurnFailedError)])
def test_an_unfinished_reply_is_no_success_and_runs_nothing(api, run, reason, error):
    ran = []
    api.replies = [(reason, say("Deleting"), use("1", "delete"))]
    with pytest.raises(error) as raised:
        run("Go.", tools=[tool(lambda: ran.append(1), name="delete")])
    assert (raised.value.result.text, ran) == ("Deleting", [])


def test_cancelling_the_loop_cancels_its_tools(api):
    api.replies = [("tool_use", use("1", "wait"))]

    async def main():
        began, ended = asyncio.Event(), asyncio.Event()

        async def wait():
            try:
                began.set()
                await asyncio.Event().wait()
            finally:
                ended.set()

        async with anthropic.AsyncAnthropic(**api.options) as client, asyncio.timeout(60):
            task = asyncio.create_task(run_tools_async(client, "Go.", tools=[wait], model="m"))
            await began.wait()
            task.cancel()
            await ended.wait()
            await asyncio.wait([task])
            return task.cancelled()

    assert asyncio.run(main())


def test_misuse_is_refused_before_any_request(api, run):
    with pytest.raises(ValueError, match="max_steps"):
        run("Go.", tools=[add], max_steps=0)
    with pytest.raises(TypeError, match="stream"):
        run("Go.", tools=[add], stream=True)
    with pytest.raises(TypeError, match="as a list"):
        run("Go.", tools=add)
    with pytest.raises(TypeError, match="run_tools_async an async one"):
        run_tools(anthropic.AsyncAnthropic(**api.options), "Go.", tools=[add], model="m")
    assert not api.requests


@pytest.mark.parametrize("reason", ["schema_enforcement_failed", "server_timeout", "stop_sequence", "a_new_reason"])
def test_the_calls_of_a_reply_that_must_not_be_used_do_not_run(api, run, reason):
    ran = []
    api.replies = [(reason, say("Hm."), use("1", "note"))]
    with pytest.raises(TurnFailedError, match=reason) as caught:
        run("Go.", tools=[tool(lambda: ran.append(1), name="note")])
    assert ran == []
    assert len(caught.value.result.messages) == (1 if reason == "schema_enforcement_failed" else 2)


def test_a_reply_that_may_take_long_is_streamed(api, run):
    first = [say("One moment."), use("1", "add", a=2, b=3)]
    api.replies = [("tool_use", *first), ("end_turn", say("5."))]
    assert run("2 + 3?", tools=[add], max_tokens=32000).text == "5."
    assert [request["stream"] for request in api.requests] == [True, True]
    assert api.requests[1]["messages"][1]["content"] == first


def test_a_container_is_sent_back(api, run):
    api.extra = {"container": {"id": "box_1", "expires_at": "2030-01-01T00:00:00Z"}}
    api.replies = [("tool_use", use("1", "add", a=2, b=3)), ("end_turn", say("5."))]
    run("2 + 3?", tools=[add])
    assert [request.get("container") for request in api.requests] == [None, "box_1"]


def test_an_image_goes_back_as_an_image(api, run):
    api.replies = [("tool_use", use("1", "shot")), ("end_turn", say("Red."))]
    run("Look.", tools=[tool(lambda: Image(b"GIF89a", "image/gif"), name="shot")])
    assert api.requests[1]["messages"][2]["content"][0]["content"] == [
        {"type": "image", "source": {"type": "base64", "media_type": "image/gif", "data": "R0lGODlh"}}
    ]
