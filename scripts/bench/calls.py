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
from .startup import growth

CALLS = 200


def _small_call(sandbox: Sandbox, client: OpenCorvus, session_id: str) -> Iterator[Ratio]:
    server, path, query = sandbox.server, f"/session/{session_id}", {"directory": client.directory}
    access: dict[str, Any] = {"base_url": server.url, "auth": (server.username, server.password), "trust_env": False}
    with httpx.Client(**access) as http:
        ours, bare = cpu_times(
            lambda: [client.session.get(session_id).id for _ in range(CALLS)],
            lambda: [http.get(path, params=query).json()["id"] for _ in range(CALLS)],
        )
    yield Ratio("a small call / bare httpx and .json()", ours / CALLS * 1e6, bare / CALLS * 1e6, "us", 1.15)

    async_client, async_http = sandbox.async_client(client.directory), httpx.AsyncClient(**access)

    async def with_sdk() -> list[str]:
        return [(await async_client.session.get(session_id)).id for _ in range(CALLS)]

    async def with_httpx() -> list[str]:
        return [(await async_http.get(path, params=query)).json()["id"] for _ in range(CALLS)]

    with asyncio.Runner() as runner:
        ours, bare = cpu_times(lambda: runner.run(with_sdk()), lambda: runner.run(with_httpx()))
        runner.run(async_client.close())
        runner.run(async_http.aclose())
    yield Ratio("a small call, async / bare httpx and .json()", ours / CALLS * 1e6, bare / CALLS * 1e6, "us", 1.15)


def _history(turn: list[Any], length: int) -> tuple[Callable[[], object], Callable[[], object]]:
    """Return two functions that read a history of `length` messages: one typed, and one with `json.loads`."""
    body = json.dumps(list(islice(cycle(turn), length)), separators=(",", ":")).encode()
    headers = {"content-type": "application/json"}
    transport = httpx.MockTransport(lambda _: httpx.Response(200, headers=headers, content=body))
    client = OpenCorvus("http://localhost", transport=transport)
    return lambda: client.session.messages("ses_1"), lambda: json.loads(body)


def typed_history(length: int, turn: list[Any]) -> Callable[[], object]:
    return _history(turn, length)[0]


def measure() -> Iterator[Ratio]:
    with Sandbox(kind="opencode") as sandbox, sandbox.client() as client:
        session = client.session.create(kind="assistant", title="Calls")
        yield from _small_call(sandbox, client, session.id)
        sandbox.model.script(["Reading it.", call("read", filePath="README.md")], "It has one heading.")
        client.session.prompt(session.id, parts=[{"type": "text", "text": "What does the README say?"}])
        turn = client.request("GET", f"/session/{session.id}/message")
        parts = [type(part).__name__ for message in client.session.messages(session.id) for part in message.parts]
        assert "ToolPart" in parts and "Unknown" not in parts

    ours, bare = cpu_times(*_history(turn, 1000), rounds=15)
    yield Ratio("a 1,000-message history / json.loads", ours * 1000, bare * 1000, "ms", 2.3)
    ours, bare = cpu_times(*_history(turn, 10_000))
    yield Ratio("a 10,000-message history / json.loads", ours * 1000, bare * 1000, "ms", 3)
    yield growth("a 10,000-message history / a 1,000-message one", typed_history, 1000, turn)
