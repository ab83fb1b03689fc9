"""Starts many runs at once on one client, in a process that is limited to 256 open files."""

from __future__ import annotations

import asyncio
import multiprocessing
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from opencorvus import AsyncOpenCorvus
from opencorvus.testing import Sandbox

_DESCRIPTORS = 256


async def crowd(sandbox: Sandbox, runs: int) -> list[str]:
    """Return the problems found.

    The client has its own process, so the model's sockets do not count against its limit.
    """
    sandbox.model.respond(lambda request: f"Echo {request.prompt}")
    access = {name: getattr(sandbox.server, name) for name in ("kind", "username", "password", "directory")}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        problems = await asyncio.wrap_future(pool.submit(_in_child, access | {"base_url": sandbox.server.url}, runs))
    calls = len(sandbox.model.requests)
    return problems + ([] if calls == runs else [f"the model was called {calls} times"])


def _in_child(access: dict[str, Any], runs: int) -> list[str]:
    resource.setrlimit(resource.RLIMIT_NOFILE, (_DESCRIPTORS, _DESCRIPTORS))
    return asyncio.run(_run_all(access, runs))


async def _run_all(access: dict[str, Any], runs: int) -> list[str]:
    longest_stall = 0.0

    async def watch_loop() -> None:
        nonlocal longest_stall
        while True:
            before = time.monotonic()
            await asyncio.sleep(0.1)
            longest_stall = max(longest_stall, time.monotonic() - before - 0.1)

    async def run(number: int) -> None:
        text = (await (await client.threads.start()).run(f"number {number}", timeout=120 + runs)).text
        if not text.endswith(f"number {number}"):
            raise AssertionError(f"run {number} got {text!r}")

    async with AsyncOpenCorvus(**access) as client:
        start, watching = time.monotonic(), asyncio.create_task(watch_loop())
        outcomes = await asyncio.gather(*map(run, range(runs)), return_exceptions=True)
        watching.cancel()
    problems = [repr(outcome) for outcome in outcomes if outcome]
    print(f"{runs - len(problems)} of {runs} runs succeeded in {time.monotonic() - start:.0f} s.")
    print(f"The event loop stalled for at most {longest_stall:.1f} s.", flush=True)
    return problems
