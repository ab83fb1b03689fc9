"""Runs on a real server with a scripted model, beside the same prompts sent with bare httpx."""

from __future__ import annotations

import asyncio
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import httpx

from opencorvus import Policy
from opencorvus.testing import Sandbox

from . import Ratio

_ROUNDS = 21
_CONCURRENT = 200
_SESSION = {"kind": "assistant", "title": "Benchmark"}


def measure() -> Iterator[Ratio]:
    with Sandbox() as sandbox:
        sandbox.model.respond(lambda request: f"Echo {request.prompt}")
        server = sandbox.server
        access: dict[str, Any] = {
            "base_url": server.url,
            "auth": (server.username, server.password),
            "params": {"directory": str(server.directory)},
            "limits": httpx.Limits(max_connections=None),
            "timeout": None,
            "trust_env": False,
        }
        yield Ratio(f"warm turn on {server.kind}, median", *_warm_turn(sandbox, access), "ms")
        for tracked, limit in ((False, 1.15), (True, None)):
            name = f"new thread and one turn on {server.kind}, {'tracked' if tracked else 'untracked'}"
            yield Ratio(name, *_new_thread(sandbox, access, tracked), "ms", limit)
        yield Ratio(f"{_CONCURRENT} async runs at once on {server.kind}", *asyncio.run(_crowd(sandbox, access)), "s")


def _prompt(text: str) -> dict[str, Any]:
    return {"parts": [{"type": "text", "text": text}]}


def _warm_turn(sandbox: Sandbox, access: dict[str, Any]) -> tuple[float, float]:
    with sandbox.client(sandbox.server.directory) as client, httpx.Client(**access) as http:
        thread = client.threads.start()
        path = f"/session/{http.post('/session', json=_SESSION).json()['id']}/message"
        return _in_turn(
            lambda: thread.run("Hello."), lambda: http.post(path, json=_prompt("Hello.")).raise_for_status()
        )


def _new_thread(sandbox: Sandbox, access: dict[str, Any], tracked: bool) -> tuple[float, float]:
    """With a policy, so that the check of the server's rules is part of it."""
    with (
        sandbox.client(sandbox.server.directory, policy=Policy(), track_changes=tracked) as client,
        httpx.Client(**access) as http,
    ):

        def bare() -> None:
            id = http.post("/session", json=_SESSION).json()["id"]
            http.post(f"/session/{id}/message", json=_prompt("Hello.")).raise_for_status()

        return _in_turn(lambda: client.threads.start().run("Hello."), bare)


def _in_turn(*works: Callable[[], object]) -> tuple[float, float]:
    """The median milliseconds of the SDK's work and of the bare one."""
    times: list[list[float]] = [[], []]
    for _ in range(_ROUNDS):
        for work, taken in zip(works, times, strict=True):
            start = time.perf_counter()
            work()
            taken.append((time.perf_counter() - start) * 1000)
    return statistics.median(times[0][1:]), statistics.median(times[1][1:])


async def _crowd(sandbox: Sandbox, access: dict[str, Any]) -> tuple[float, float]:
    async with (
        sandbox.async_client(sandbox.server.directory, timeout=300) as client,
        httpx.AsyncClient(**access) as http,
    ):
        threads = [await client.threads.start() for _ in range(_CONCURRENT)]
        sessions = [(await http.post("/session", json=_SESSION)).json()["id"] for _ in range(_CONCURRENT)]

        start = time.perf_counter()
        results = await asyncio.gather(*(thread.run(thread.id) for thread in threads))
        middle = time.perf_counter()
        replies = await asyncio.gather(*(http.post(f"/session/{id}/message", json=_prompt(id)) for id in sessions))
        end = time.perf_counter()
    if [result.text for result in results] != [f"Echo {thread.id}" for thread in threads]:
        raise AssertionError("a run got an answer that was not its own")
    for reply in replies:
        reply.raise_for_status()
    return middle - start, end - middle
