"""Measures a small call to a real server, and the decoding of a long history."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from typing import Any

import httpx

from opencorvus import OpenCorvus
from opencorvus.testing import Sandbox, call

from . import Ratio, cpu_times
from ._bare import BareRequests, is_opencode2
from .startup import growth

CALLS = 200


def _small_call(sandbox: Sandbox, client: OpenCorvus, session_id: str) -> Iterator[Ratio]:
    requests = BareRequests(sandbox)
    path, access = f"{requests.sessions}/{session_id}", requests.access
    sessions = client.opencode.session if is_opencode2(sandbox) else client.session
    with httpx.Client(**access) as http:
        ours, bare = cpu_times(
            lambda: [sessions.get(session_id).id for _ in range(CALLS)],
            lambda: [requests.session_id(http.get(path)) for _ in range(CALLS)],
        )
    yield Ratio("a small call / bare httpx and .json()", ours / CALLS * 1e6, bare / CALLS * 1e6, "us", 1.15)

    async_client, async_http = sandbox.async_client(client.directory), httpx.AsyncClient(**access)
    async_sessions = async_client.opencode.session if is_opencode2(sandbox) else async_client.session

    async def with_sdk() -> list[str]:
        return [(await async_sessions.get(session_id)).id for _ in range(CALLS)]

    async def with_httpx() -> list[str]:
        return [requests.session_id(await async_http.get(path)) for _ in range(CALLS)]

    with asyncio.Runner() as runner:
        ours, bare = cpu_times(lambda: runner.run(with_sdk()), lambda: runner.run(with_httpx()))
        runner.run(async_client.close())
        runner.run(async_http.aclose())
    yield Ratio("a small call, async / bare httpx and .json()", ours / CALLS * 1e6, bare / CALLS * 1e6, "us", 1.15)


def _history(turn: list[Any], length: int) -> tuple[Callable[[], object], Callable[[], object]]:
    """Return two functions that read a history of `length` messages: one typed, and one with `json.loads`."""
    messages, is_paged = list(islice(cycle(turn), length)), "info" not in turn[0]  # OpenCode 2 sends pages.
    body = json.dumps({"data": messages, "cursor": {}} if is_paged else messages, separators=(",", ":")).encode()
    headers = {"content-type": "application/json"}
    transport = httpx.MockTransport(lambda _: httpx.Response(200, headers=headers, content=body))
    client = OpenCorvus("http://localhost", kind="opencode", transport=transport)
    if is_paged:
        client._runtime.connection.sender.line = "opencode2"  # The mock cannot say what server it is.
    read: Callable[[str], object] = client.opencode.session.message.list if is_paged else client.session.messages
    return lambda: read("ses_1"), lambda: json.loads(body)


def typed_history(length: int, turn: list[Any]) -> Callable[[], object]:
    return _history(turn, length)[0]


def measure() -> Iterator[Ratio]:
    with Sandbox(kind="opencode") as sandbox, sandbox.client(sandbox.server.directory) as client:
        thread = client.threads.start()
        yield from _small_call(sandbox, client, thread.id)
        sandbox.model.script(["Reading it.", call("read", filePath="README.md")], "It has one heading.")
        assert thread.run("What does the README say?").tool_calls
        reply = client.request("GET", f"{BareRequests(sandbox).sessions}/{thread.id}/message")
        turn = reply["data"] if is_opencode2(sandbox) else reply

    ours, bare = cpu_times(*_history(turn, 1000), rounds=15)
    yield Ratio("a 1,000-message history / json.loads", ours * 1000, bare * 1000, "ms", 2.3)
    ours, bare = cpu_times(*_history(turn, 10_000))
    yield Ratio("a 10,000-message history / json.loads", ours * 1000, bare * 1000, "ms", 3)
    yield growth("a 10,000-message history / a 1,000-message one", typed_history, 1000, turn)
