"""Compares runs on a real server with the same prompts sent through httpx alone. The model is scripted."""

from __future__ import annotations

import asyncio
import random
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import httpx

from opencorvus import Policy
from opencorvus.testing import Sandbox

from . import Ratio

_ROUNDS = 101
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
        warm, bare = _warm_turn(sandbox, access)
        yield Ratio(f"warm turn on {server.kind}, median", warm, bare, "ms")
        untracked, tracked, checked, bare = _new_thread(sandbox, access)
        name = f"new thread and one turn on {server.kind}"
        yield Ratio(f"{name}, untracked", untracked, bare, "ms", 1.15)
        yield Ratio(f"{name}, tracked", tracked, bare, "ms")
        yield Ratio("the bare requests with one more, for the approval rules", checked, bare, "ms")
        yield Ratio(
            f"{_CONCURRENT} async runs at once on {server.kind}", *asyncio.run(_concurrent_runs(sandbox, access)), "s"
        )


def _prompt(text: str) -> dict[str, Any]:
    return {"parts": [{"type": "text", "text": text}]}


def _warm_turn(sandbox: Sandbox, access: dict[str, Any]) -> list[float]:
    with sandbox.client(sandbox.server.directory) as client, httpx.Client(**access) as http:
        thread = client.threads.start()
        path = f"/session/{http.post('/session', json=_SESSION).json()['id']}/message"
        return _median_times(
            lambda: thread.run("Hello."), lambda: http.post(path, json=_prompt("Hello.")).raise_for_status()
        )


def _new_thread(sandbox: Sandbox, access: dict[str, Any]) -> list[float]:
    """Time a new thread and its first turn. A policy is set, so the time includes checking the server's rules."""
    with (
        sandbox.client(sandbox.server.directory, policy=Policy(), track_changes=False) as untracked,
        sandbox.client(sandbox.server.directory, policy=Policy()) as tracked,
        httpx.Client(**access) as http,
    ):

        def bare(*, reads_rules: bool = False) -> None:
            id = http.post("/session", json=_SESSION).json()["id"]
            if reads_rules:
                http.get("/agent").raise_for_status()
            http.post(f"/session/{id}/message", json=_prompt("Hello.")).raise_for_status()

        return _median_times(
            lambda: untracked.threads.start().run("Hello."),
            lambda: tracked.threads.start().run("Hello."),
            lambda: bare(reads_rules=True),
            bare,
        )


def _median_times(*works: Callable[[], object]) -> list[float]:
    """Return the median milliseconds of each function.

    The order is shuffled, because the server does cleanup work after a turn.
    """
    times: dict[object, list[float]] = {work: [] for work in works}
    order = random.Random(0)
    for _ in range(_ROUNDS):
        for work in order.sample(works, len(works)):
            start = time.perf_counter()
            work()
            times[work].append((time.perf_counter() - start) * 1000)
    return [statistics.median(taken[1:]) for taken in times.values()]


async def _concurrent_runs(sandbox: Sandbox, access: dict[str, Any]) -> tuple[float, float]:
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
