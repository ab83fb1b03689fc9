"""Python tools and `output=` on a server that cannot connect to this process."""

import asyncio
import json
import threading

import httpx
import pytest

from opencorvus import TurnCancelledError
from opencorvus.testing import call, stall
from tests.support.relay import Relay
from tests.support.runs import delegate, eventually, local_name

pytestmark = pytest.mark.only("opencode2")


def add(a: int, b: int) -> int:
    return a + b


def test_tools_and_output_work_for_the_thread_and_its_sub_agent_in_any_client(remote):
    model, long = remote.model, "é" * 200_000

    def measure(text: str) -> int:
        return len(text)

    with remote.client() as client:
        model.script(call("measure", text=long), call("StructuredOutput", value=7), "Done.")
        thread = client.threads.start(tools=[add, measure], allowed_tools=["task"], on_approval=lambda request: True)
        result = thread.run("Go.", output={"type": "integer"})
        assert ([each.output for each in result.tool_calls][:1], result.output) == (["200000"], 7)
    with remote.client() as client:
        thread = client.threads.resume(thread.id, tools=[add, measure], on_approval=lambda request: True)
        model.script(call("StructuredOutput", value=8), "Done.")
        assert thread.run("Again.", output={"type": "integer"}).output == 8
        assert len({(json.dumps(request.body["tools"]), request.system) for request in model.requests}) == 1

        model.script(delegate("opencode", "Help."), call("add", a=2, b=3), "Helped.", "Done.")
        assert thread.run("Delegate.").final_text == "Done."
        assert model.requests[-2].tool_results == ["5"]
        assert "StructuredOutput" not in map(local_name, model.requests[-4].tools)


def test_concurrent_threads_each_reach_their_own_function(remote):
    async def main():
        everyone = asyncio.Barrier(6)

        async def run(n):
            async def whose() -> int:
                await asyncio.wait_for(everyone.wait(), 120)
                return n

            return (await (await client.threads.start(tools=[whose])).run("Go.")).final_text

        async with remote.async_client() as client:
            return await asyncio.gather(*map(run, range(6)))

    remote.model.respond(lambda request: request.tool_results[0] if request.tool_results else call("whose"))
    assert asyncio.run(main()) == list("012345")
    assert {[*map(local_name, request.tools)].count("whose") for request in remote.model.requests} == {1}


def test_the_tools_come_back_after_a_lost_connection(remote):
    def respond(request):
        # The server has no tools for a step that begins while the client is away, so the model keeps trying.
        if "5" in request.tool_results:
            return "Done."
        return call(next(name for name in remote.model.requests[0].tools if local_name(name) == "add"), a=2, b=3)

    remote.model.script([gate := stall(), call("glob", pattern="*")])
    remote.model.respond(respond)
    with Relay(remote.url) as relay, remote.client(base_url=relay.url) as client:
        with client.threads.start(tools=[add]).run_streamed("Go.", timeout=60) as run:
            gate.wait()
            relay.cut()
            eventually(lambda: relay.count("GET", "/client-mcp") >= 2)
            gate.release()
            assert run.result().tool_calls[-1].output == "5"
        assert "opencorvus-tool-socket" not in [thread.name for thread in threading.enumerate()]


def test_the_owner_keeps_its_tools_when_a_second_caller_leaves(remote):
    remote.model.script([gate := stall(), call("add", a=2, b=3)], "Done.")
    with remote.client() as client, remote.client() as other:
        thread = client.threads.start(tools=[add])
        with thread.run_streamed("Go.", idempotency_key="job") as run:
            gate.wait()
            other.threads.resume(thread.id, tools=[add]).run_streamed("Go.", idempotency_key="job").detach()
            other.close()
            gate.release()
            assert run.result().tool_calls[0].output == "5"


def test_an_interrupt_cancels_the_call(remote):
    began, ended = threading.Event(), threading.Event()

    async def wait():
        try:
            began.set()
            await asyncio.Event().wait()
        finally:
            ended.set()

    remote.model.script(call("wait"))
    with remote.client() as client, client.threads.start(tools=[wait]).run_streamed("Go.") as run:
        assert began.wait(120)
        run.interrupt()
        with pytest.raises(TurnCancelledError):
            run.result()
        assert ended.wait(120)


def test_a_session_without_the_sdks_rules_cannot_call_a_tool_even_from_code(remote):
    model, ran = remote.model, []

    def private() -> None:
        ran.append(True)

    model.script([gate := stall(), "Done."], when="Hold on.")
    http = httpx.Client(base_url=f"{remote.url}/api", auth=("opencode", remote.password), timeout=120, trust_env=False)
    with http, remote.client() as client, client.threads.start(tools=[private]).run_streamed("Hold on."):
        gate.wait()
        (name,) = [name for name in model.requests[0].tools if local_name(name) == "private"]
        model.script(call("execute", code=f"return await tools.{name.removesuffix('_private')}.private()"), "No luck.")
        body = {"title": "Theirs", "location": {"directory": remote.directory}}
        session = http.post("/session", json=body).json()["data"]["id"]
        http.post(f"/session/{session}/prompt", json={"text": "Try."}).raise_for_status()
        http.post(f"/experimental/session/{session}/wait").raise_for_status()
        assert "There is no tool named 'private' now" in model.requests[-1].tool_results[0]
    assert not ran
