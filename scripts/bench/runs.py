"""Compares runs on a real server with the same prompts sent through httpx alone. The model is scripted."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Iterator

import httpx

from opencorvus.testing import Sandbox

from . import Ratio, median_times
from ._bare import BareRequests

_ROUNDS = 40
_CONCURRENT = 200


def measure() -> Iterator[Ratio]:
    with Sandbox() as sandbox:
        sandbox.model.respond(lambda request: f"Echo {request.prompt}")
        yield from _turns(sandbox, BareRequests(sandbox))
        ours, bare = asyncio.run(_concurrent_runs(sandbox, BareRequests(sandbox)))
        yield Ratio(f"{_CONCURRENT} async runs at once / bare HTTP", ours, bare, "s")


def _look_up(word: str) -> str:
    """Look up a word."""
    return word


def _turns(sandbox: Sandbox, bare: BareRequests) -> Iterator[Ratio]:
    with sandbox.client(sandbox.server.directory) as client, httpx.Client(**bare.access) as http:

        def new_session() -> str:
            return bare.session_id(http.post(bare.create.path, json=bare.create.body))

        def bare_turn(session_id: str) -> None:
            for path, body in bare.turn(session_id, "Hello."):
                http.post(path, json=body).raise_for_status()

        thread, session_id = client.threads.start(), new_session()
        warm, bare_warm, new, bare_new = median_times(
            lambda: thread.run("Hello."),
            lambda: bare_turn(session_id),
            lambda: client.threads.start().run("Hello."),
            lambda: bare_turn(new_session()),
            rounds=_ROUNDS,
        )
        yield Ratio("a warm turn / bare HTTP", warm, bare_warm, "ms", 1.5)
        yield Ratio("a new thread and its turn / bare HTTP", new, bare_new, "ms")

        with_tool, without = client.threads.start(tools=[_look_up]), client.threads.start()
        offered, plain = median_times(lambda: with_tool.run("Hello."), lambda: without.run("Hello."), rounds=15)
        yield Ratio("a warm turn that offers a Python tool / one without", offered, plain, "ms")


async def _concurrent_runs(sandbox: Sandbox, bare: BareRequests) -> tuple[float, float]:
    async with (
        sandbox.async_client(sandbox.server.directory, timeout=300) as client,
        httpx.AsyncClient(**bare.access) as http,
    ):

        async def bare_turn(session_id: str) -> None:
            for path, body in bare.turn(session_id, session_id):
                (await http.post(path, json=body)).raise_for_status()

        threads = [await client.threads.start() for _ in range(_CONCURRENT)]
        sessions = [bare.session_id(await http.post(bare.create.path, json=bare.create.body)) for _ in threads]

        start = time.perf_counter()
        results = await asyncio.gather(*(thread.run(thread.id) for thread in threads))
        middle = time.perf_counter()
        await asyncio.gather(*map(bare_turn, sessions))
        end = time.perf_counter()
    if [result.text for result in results] != [f"Echo {thread.id}" for thread in threads]:
        raise AssertionError("a run got an answer that was not its own")
    return middle - start, end - middle
