"""Python tools, through `client.threads`."""

import asyncio
import threading
from contextlib import closing

import pytest

from opencorvus import UnsupportedError, tool
from opencorvus.testing import call, stall
from tests.support.relay import Relay
from tests.support.runs import delegate, eventually, local_name
from tests.support.sources import set_timing


@tool
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


@tool
async def greet(name: str) -> str:
    """Greet someone."""
    return f"Grüß dich, {name}"


OWN_NAMES = {"add", "greet", "meet", "other", "private", "whose"}  # OpenCode 2 shows these without a prefix.


def python_tools(request):
    return sorted(local_name(name) for name in request.tools if local_name(name) != name or name in OWN_NAMES)


def offered(model, thread):
    model.script("Hello.", when="What is there?")
    thread.run("What is there?")
    return python_tools(model.requests[-1])


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.quick
def test_own_tools_run_without_approval(client, model):
    asked = []
    thread = client.threads.start(tools=[add, greet], on_approval=asked.append)
    model.script([call("add", a=2, b=3), call("greet", name="Ada")], "Done.")
    result = thread.run("Go.")
    assert [(c.name, c.input, c.output) for c in result.tool_calls] == [
        ("add", {"a": 2, "b": 3}, "5"),
        ("greet", {"name": "Ada"}, "Grüß dich, Ada"),
    ]
    assert model.requests[1].tool_results == ["5", "Grüß dich, Ada"]
    (seen,) = [t["function"] for t in model.requests[0].body["tools"] if local_name(t["function"]["name"]) == "add"]
    assert (seen["description"], seen["parameters"]["required"]) == ("Add two numbers.", ["a", "b"])
    assert (asked, list(result.denied)) == ([], [])


def test_a_tool_named_like_a_built_in_one_approves_only_itself(client, model, project):
    asked = []
    thread = client.threads.start(tools=[tool(add, name="bash")], on_approval=lambda request: bool(asked.append(1)))
    model.script(call("bash", command="touch made", description="Make a file"), "Done.")
    assert len(thread.run("Go.").denied) == len(asked) == 1
    assert not (project / "made").exists()


def test_calls_run_in_parallel(client, model):
    everyone = threading.Barrier(8, timeout=60)

    def meet(n: int) -> int:
        everyone.wait()
        return n

    model.script([call("meet", n=n) for n in range(8)], "Met.")
    result = client.threads.start(tools=[meet]).run("Go.")
    assert sorted(c.output for c in result.tool_calls) == list("01234567")


def test_failures_reach_the_model_and_the_result(client, model):
    def divide(by: int) -> float:
        return 1 / by

    model.script(call("divide", by=0), call("divide", by="two"), "Sorry.")
    result = client.threads.start(tools=[divide]).run("Go.")
    raised, refused = result.tool_calls
    assert (raised.status, refused.status, result.final_text) == ("error", "error", "Sorry.")
    assert "ZeroDivisionError: division by zero" in raised.error
    assert "by: Input should be a valid integer" in refused.error
    assert "ZeroDivisionError" in model.requests[1].tool_results[0]


def test_the_sdk_and_not_the_server_reads_the_arguments(client, model):
    model.script(call("add", a=str(2**70), b="1"), "Done.")
    assert client.threads.start(tools=[add]).run("Go.").tool_calls[0].output == str(2**70 + 1)
    assert "$ref" not in str(model.requests[0].body["tools"])


def test_async_tools_run_on_the_callers_loop(sandbox, model):
    async def main():
        caller, both = asyncio.get_running_loop(), asyncio.Barrier(2)

        async def where() -> bool:
            await asyncio.wait_for(both.wait(), 60)
            return asyncio.get_running_loop() is caller

        async with sandbox.async_client() as client:
            thread = await client.threads.start(tools=[where, add])
            return await thread.run("Go.")

    model.script([call("where"), call("where"), call("add", a=1, b=1)], "Done.")
    assert [c.output for c in asyncio.run(main()).tool_calls] == ["true", "true", "2"]


def test_cancelling_a_run_cancels_its_async_tool(sandbox, model):
    async def main():
        began, ended = asyncio.Event(), asyncio.Event()

        async def wait():
            try:
                began.set()
                await asyncio.Event().wait()
            finally:
                ended.set()

        async with sandbox.async_client() as client, asyncio.timeout(120):
            task = asyncio.create_task((await client.threads.start(tools=[wait])).run("Go."))
            await began.wait()
            task.cancel()
            await ended.wait()
            await asyncio.wait([task])
            return task.cancelled()

    model.script(call("wait"), "Never.")
    assert asyncio.run(main())


def test_concurrent_threads_each_reach_their_own_function(sandbox, model):
    async def main():
        everyone = asyncio.Barrier(6)

        async def run(n):
            async def whose() -> int:
                await asyncio.wait_for(everyone.wait(), 120)
                return n

            return (await (await client.threads.start(tools=[whose])).run("Go.")).final_text

        async with sandbox.async_client() as client:
            return await asyncio.gather(*map(run, range(6)))

    model.respond(lambda request: request.tool_results[0] if request.tool_results else call("whose"))
    assert asyncio.run(main()) == list("012345")
    assert {tuple(python_tools(request)) for request in model.requests} == {("whose",)}


def test_a_thread_does_not_see_the_tools_of_a_running_one(client, sandbox, project, model):
    model.script([gate := stall(), "Done."], when="Hold on.")
    with client.threads.start(tools=[add]).run_streamed("Hold on.") as running, sandbox.client(project) as other:
        gate.wait()
        assert offered(model, client.threads.start()) == []
        assert offered(model, other.threads.start(tools=[greet])) == ["greet"]
        gate.release()
        assert running.result().text == "Done."


def test_sub_agents_get_the_tools_except_on_opencode_1(client, model, kind, line):
    asked, inherits = [], line != "opencode1"
    thread = client.threads.start(tools=[add], on_approval=lambda request: not asked.append(request.tool))
    model.script(delegate(kind, "Help."), *[call("add", a=2, b=3)] * inherits, "Helped.", "Done.")
    assert thread.run("Go.").final_text == "Done."
    assert python_tools(model.requests[1]) == ["add"] * inherits
    assert not inherits or model.requests[2].tool_results == ["5"]
    assert "add" not in asked


def test_tools_can_be_added_and_removed(client, model):
    thread = client.threads.start()
    assert offered(model, thread) == []
    thread.add_tools([add, greet])
    assert offered(model, thread) == ["add", "greet"]
    thread.remove_tools([add])
    assert (offered(model, thread), list(thread.tools)) == (["greet"], [greet])
    with pytest.raises(ValueError, match="no tool 'add'"):
        thread.remove_tools(["greet", "add"])
    with pytest.raises(ValueError, match="at most 48 characters"):
        thread.add_tools([add, tool(add, name="x" * 49)])
    assert list(thread.tools) == [greet]
    thread.remove_tools(["greet"])
    assert offered(model, thread) == []


def test_a_fork_has_the_same_tools_and_then_its_own(client, sandbox, project, model):
    thread = client.threads.start(tools=[add])
    assert offered(model, client.threads.start(tools=[tool(add, name="other")])) == ["other"]
    assert offered(model, thread) == ["add"]
    fork = thread.fork()
    fork.add_tools([greet])
    assert (offered(model, fork), offered(model, thread)) == (["add", "greet"], ["add"])
    with sandbox.client(project) as other:
        model.script(call("greet", name="Ada"), "Done.")
        assert other.threads.resume(fork.id, tools=[greet]).run("Go.").tool_calls[0].output == "Grüß dich, Ada"
        assert python_tools(model.requests[-1]) == ["greet"]


def test_forks_that_run_together_see_their_tools_once(sandbox, model):
    async def main():
        everyone = asyncio.Barrier(3)

        async def meet() -> str:
            await asyncio.wait_for(everyone.wait(), 120)
            return "met"

        async with sandbox.async_client() as client:
            thread = await client.threads.start(tools=[meet])
            forks = [await thread.fork() for _ in range(3)]
            return await asyncio.gather(*(fork.run("Go.") for fork in forks))

    model.respond(lambda request: request.tool_results[0] if request.tool_results else call("meet"))
    assert [result.final_text for result in asyncio.run(main())] == ["met"] * 3
    assert {tuple(python_tools(request)) for request in model.requests} == {("meet",)}


def test_a_fork_cannot_call_the_tool_of_a_running_thread(client, model):
    ran = []
    fork = client.threads.start(on_approval=lambda request: True).fork()
    model.script([gate := stall(), "Done."], when="Hold on.")
    with client.threads.start(tools=[tool(lambda: ran.append(1), name="private")]).run_streamed("Hold on."):
        gate.wait()
        (wire_name,) = [name for name in model.requests[0].tools if local_name(name) == "private"]
        model.script(call(wire_name), "Refused.")
        assert fork.run("Go.").final_text == "Refused."
    assert not ran


def test_a_thread_resumed_by_another_client_uses_that_clients_functions(client, sandbox, project, model):
    thread = client.threads.start(tools=[add])
    assert offered(model, thread) == ["add"]
    with sandbox.client(project) as other:
        resumed = other.threads.resume(thread.id, tools=[tool(lambda a, b: "theirs", name="add")])
        model.script(call("add", a=1, b=2), "Done.", call("add", a=1, b=2), "Done.")
        assert resumed.run("Go.").tool_calls[0].output == "theirs"
        assert python_tools(model.requests[-1]) == ["add"]
    assert thread.run("Go.").tool_calls[0].output == "3"


def test_a_session_made_elsewhere_cannot_have_tools(client, model, line):
    if line == "opencode2":
        session = client.opencode.session.create(title="Theirs")
    else:
        session = client.session.create(kind="assistant", title="Theirs")
    with pytest.raises(UnsupportedError, match="did not make it"):
        client.threads.resume(session.id, tools=[add])
    thread = client.threads.resume(session.id)
    with pytest.raises(UnsupportedError, match="did not make it"):
        thread.add_tools([add])
    assert offered(model, thread) == []


@pytest.mark.only("opencorvus")
@pytest.mark.parametrize("mode", ["chat", "work"])
def test_the_other_agents_get_the_tools_too(sandbox, project, model, mode):
    with closing(sandbox.client(project)) as client:
        thread = client.threads.start(tools=[add])
        thread.set_mode(mode)
        assert offered(model, thread) == ["add"]
    assert "ocpy" not in (project / ".opencorvus" / "opencorvus.jsonc").read_text()


@pytest.mark.only("opencode")  # OpenCorvus asks first, and the answer is held up too
def test_a_stopped_run_calls_no_tool_while_its_abort_is_held_up(sandbox, server, model, monkeypatch):
    set_timing(monkeypatch, stop_grace=0.1)
    paid = []

    def pay() -> None:
        paid.append(True)

    model.script([gate := stall(), call("pay")], "Done.")
    with Relay(server.url) as relay, sandbox.client(base_url=relay.url) as client:
        run = client.threads.start(tools=[pay]).run_streamed("Go.")
        gate.wait()
        relay.cut(stay_down=True)
        run.interrupt()
        gate.release()
        eventually(lambda: len(model.requests) == 2)
        relay.mend()
    assert paid == []


def test_closing_aborts_a_turn_before_it_takes_its_tools_back(sandbox, server, model):
    called, released = threading.Event(), threading.Event()

    def slow() -> None:
        called.set()
        released.wait(120)

    model.script(call("slow"))
    with Relay(server.url) as relay, sandbox.client(base_url=relay.url) as client:
        client.threads.start(tools=[slow]).enqueue("Go.")
        assert called.wait(120)
        relay.requests.clear()
        client.close()
    released.set()
    assert (
        next(path for method, path in relay.requests if method != "GET")
        .partition("?")[0]
        .endswith(("/abort", "/interrupt"))
    )
    assert len(model.requests) == 1


@pytest.mark.parametrize("has_tools", [False, True])
def test_a_follower_neither_denies_nor_takes_away_the_owners_tools(client, sandbox, project, model, has_tools):
    model.script([first := stall(), call("add", a=1, b=1)], [second := stall(), call("add", a=2, b=2)], "Done.")
    thread = client.threads.start(tools=[add])
    with thread.run_streamed("Go.", idempotency_key="job") as run, sandbox.client(project) as other:
        first.wait()
        following = other.threads.resume(thread.id, tools=[add] * has_tools).run_streamed("Go.", idempotency_key="job")
        first.release()
        second.wait()
        second.release()
        for result in (run.result(), following.result()):
            assert ([each.output for each in result.tool_calls], result.denied) == (["2", "4"], [])
    assert [python_tools(request) for request in model.requests] == [["add"]] * 3
