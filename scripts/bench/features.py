"""Times features through the sync client, the async client and `corvus`, on a usual input and on ten times that."""

from __future__ import annotations

import asyncio
import json
import subprocess
from collections.abc import Iterator
from typing import Any

from opencorvus import AsyncOpenCorvus, OpenCorvus, Policy
from opencorvus.testing import Sandbox, call

from . import Ratio, median_times
from ._bare import is_opencode2
from ._ways import Ways, run_corvus, run_python, tenfold


def measure() -> Iterator[Ratio]:
    with Sandbox() as sandbox, sandbox.client(sandbox.server.directory) as client, asyncio.Runner() as loop:
        async_client = sandbox.async_client(sandbox.server.directory)
        sandbox.model.respond(
            lambda request: (
                [call("bash", command=f"echo {number}", description="Count") for number in range(int(request.prompt))]
                if request.prompt.isdigit() and not request.tool_results
                else "Done."
            )
        )
        yield from _corvus(sandbox)
        yield from _guards(sandbox, client, async_client, loop)
        yield from _commands(sandbox, client, async_client, loop)
        if is_opencode2(sandbox):  # Only this server can import a long history.
            yield from _transcripts(sandbox, client, async_client, loop)
        loop.run(async_client.close())


def _corvus(sandbox: Sandbox) -> Iterator[Ratio]:
    program = "from opencorvus import OpenCorvus; OpenCorvus(directory='{}').threads.start().run('Hi')"
    shown, typer, run, library = median_times(
        lambda: run_corvus(sandbox, "--help"),
        lambda: run_python(sandbox, "-c", "import typer"),
        lambda: run_corvus(sandbox, "run", "Hi"),
        lambda: run_python(sandbox, "-c", program.format(sandbox.server.directory)),
        rounds=3,
    )
    yield Ratio("corvus --help / a process that imports typer", shown, typer, "ms")
    yield Ratio("corvus run / the same run in a new Python process", run, library, "ms")


def _guards(
    sandbox: Sandbox, client: OpenCorvus, async_client: AsyncOpenCorvus, loop: asyncio.Runner
) -> Iterator[Ratio]:
    guards: dict[str, Any] = {
        "policy": Policy(commands=["echo *"]),
        "before_tool": lambda used: None,
        "after_tool": lambda used: None,
    }

    def with_sync(count: int) -> None:
        result = client.threads.start(**guards).run(str(count))
        assert [each.error for each in result.tool_calls] == [None] * count, result.tool_calls

    async def with_async(count: int) -> None:
        result = await (await async_client.threads.start(**guards)).run(str(count))
        assert [each.error for each in result.tool_calls] == [None] * count, result.tool_calls

    def with_corvus(count: int) -> None:
        result = json.loads(run_corvus(sandbox, "run", str(count), "--command", "echo *", "--json"))
        assert [each["error"] for each in result["tool_calls"]] == [None] * count, result

    ways: Ways = {"sync": with_sync, "async": lambda count: loop.run(with_async(count))}
    yield from tenfold("{} commands under a policy and hooks", 3, ways)
    yield from tenfold("{} commands under a policy", 3, {"corvus": with_corvus})


def _commands(
    sandbox: Sandbox, client: OpenCorvus, async_client: AsyncOpenCorvus, loop: asyncio.Runner
) -> Iterator[Ratio]:
    ours, ours_async, bare = median_times(
        lambda: client.commands.run("true"),
        lambda: loop.run(async_client.commands.run("true")),
        lambda: subprocess.run(["bash", "-c", "true"], check=True),
        rounds=9,
    )
    yield Ratio("commands.run('true') / subprocess.run, sync", ours, bare, "ms")
    yield Ratio("commands.run('true') / subprocess.run, async", ours_async, bare, "ms")
    ways: Ways = {
        "sync": lambda lines: client.commands.run(f"seq {lines}"),
        "async": lambda lines: loop.run(async_client.commands.run(f"seq {lines}")),
        "corvus --until": lambda lines: run_corvus(sandbox, "run", "Hi", "--until", f"seq {lines}"),
    }
    yield from tenfold("commands.run that prints {} lines", 100_000, ways)


def _thread_with_turns(client: OpenCorvus, count: int) -> str:
    """Import a thread that repeats one real turn with a command, and return its id."""
    thread = client.threads.start(policy=Policy(commands=["echo *"]))
    thread.run("1")
    exported = client.request("GET", f"/api/experimental/session/{thread.id}/export")["data"]
    id = f"{thread.id}copy"
    turn = json.dumps(exported["messages"])
    turns = (json.loads(turn.replace('"msg_', f'"msg_{number:04}')) for number in range(count))
    body = {"info": exported["info"] | {"id": id}, "messages": [message for each in turns for message in each]}
    client.request("POST", "/api/experimental/session/import", json=body | {"location": exported["info"]["location"]})
    return id


def _transcripts(
    sandbox: Sandbox, client: OpenCorvus, async_client: AsyncOpenCorvus, loop: asyncio.Runner
) -> Iterator[Ratio]:
    ids = {count: _thread_with_turns(client, count) for count in (100, 1000)}

    def with_sync(count: int) -> None:
        transcript = client.threads.resume(ids[count]).transcript()
        assert len(transcript.tool_calls) == count and transcript.to_markdown()

    async def with_async(count: int) -> None:
        transcript = await (await async_client.threads.resume(ids[count])).transcript()
        assert len(transcript.tool_calls) == count and transcript.to_markdown()

    ways: Ways = {
        "sync": with_sync,
        "async": lambda count: loop.run(with_async(count)),
        "corvus": lambda count: run_corvus(sandbox, "threads", ids[count]),
    }
    yield from tenfold("a transcript of {} turns", 100, ways)
