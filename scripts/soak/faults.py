"""Sends runs with text, a Python tool and an approval through a gateway that fails at random."""

from __future__ import annotations

import asyncio
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from opencorvus import AsyncOpenCorvus, OpenCorvusError, approve_all
from opencorvus.testing import Sandbox, call, stall

from .gateway import Gateway

_CONCURRENT_RUNS = 8
_RUN_TIMEOUT = 180.0  # seconds
_MAX_UNSTARTED_SHARE = 0.01


async def faults(sandbox: Sandbox, runs: int, seed: int) -> list[str]:
    """Return the problems found.

    Creating threads and reading histories bypass the gateway, so that only runs meet faults.
    """
    gateway, project = Gateway(urlsplit(sandbox.server.url).port or 0, seed), sandbox.project()
    listener = await asyncio.start_server(gateway.serve, "127.0.0.1", 0)
    url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    slots = asyncio.Semaphore(_CONCURRENT_RUNS)

    async def one(number: int) -> str:
        async with slots:
            return await _check_run(sandbox, direct, faulty, project, number)

    async with sandbox.async_client(project) as direct, sandbox.async_client(project, base_url=url) as faulty:
        cutting = asyncio.create_task(gateway.keep_cutting())
        outcomes = Counter(await asyncio.gather(*map(one, range(runs))))
        cutting.cancel()
    listener.close()
    gateway.cut()
    print(f"Requests by fault: {dict(gateway.faults)}")
    for outcome, count in outcomes.most_common():
        print(f"{count:>5} {outcome}")
    unstarted = sum(count for outcome, count in outcomes.items() if outcome.startswith("did not start"))
    problems = [outcome for outcome in outcomes if not outcome.startswith(("complete", "did not start"))]
    return problems + ([f"{unstarted} of {runs} runs did not start"] if unstarted > _MAX_UNSTARTED_SHARE * runs else [])


async def _check_run(
    sandbox: Sandbox, direct: AsyncOpenCorvus, faulty: AsyncOpenCorvus, project: Path, number: int
) -> str:
    calls, prompt, log = [], f"Job {number}.", project / f"{number}.txt"

    def count() -> str:
        """Count one call."""
        calls.append(number)
        return "Counted."

    command = call("bash", command=f"echo x >> {log.name}", description="Leave a mark")
    sandbox.model.script(["One ", stall(0.1), "two;", call("count")], ["three;", command], "four.", when=prompt)
    seen = await direct.threads.start()
    try:
        async with asyncio.timeout(_RUN_TIMEOUT):
            thread = await faulty.threads.resume(seen.id, tools=[count], on_approval=approve_all)
            async with thread.run_streamed(prompt) as run:
                streamed = "".join([text async for text in run.text_stream])
                text = (await run.result()).text
    except TimeoutError:
        return f"run {number} hung"
    except OpenCorvusError as error:
        if [turn async for turn in seen.turns()]:
            return f"run {number} failed after it had started: {error!r}"
        return f"did not start: {str(error).partition(':')[0][:80]}"
    prompts = [turn.prompt async for turn in seen.turns()]
    found = streamed, text, prompts, len(calls), log.read_text() if log.exists() else None
    whole = "One two;three;four."
    return (
        "complete, and ran once"
        if found == (whole, whole, [prompt], 1, "x\n")
        else f"run {number} had the wrong result: {found}"
    )
