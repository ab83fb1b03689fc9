"""Many runs on one client."""

import asyncio

import pytest

from opencorvus.testing import say, stall
from tests.support.runs import eventually
from tests.support.sources import set_sources


def test_concurrent_runs_share_one_event_connection_and_keep_to_their_own(sandbox, project, relay, model, kind):
    count = 200 if kind == "opencode" else 20  # OpenCorvus takes many times as long for each
    gate = stall()
    model.respond(lambda request: ["Echo ", gate, request.prompt])

    async def echo(thread, prompt):
        async with thread.run_streamed(prompt) as run:
            events = [event async for event in run]
            result = await run.result()
        subjects = (event.raw.get("properties") or event.raw.get("data") or event.raw for event in events)
        assert {subject.get("sessionID", thread.id) for subject in subjects} == {thread.id}
        return "".join(event.text for event in events if event.type == "text"), result.text, result.steps

    async def main():
        async with sandbox.async_client(project, base_url=relay.url, timeout=120) as client:
            threads = [await client.threads.start() for _ in range(count)]
            runs = asyncio.gather(*(echo(thread, f"number {n}") for n, thread in enumerate(threads)))
            await asyncio.to_thread(eventually, lambda: len(model.requests) == count or runs.done(), 240)
            gate.release()  # only now that all are in mid-turn
            return await runs

    assert asyncio.run(main()) == [(f"Echo number {n}", f"Echo number {n}", 1) for n in range(count)]
    assert (relay.count("GET", "/event"), relay.prompts) == (1, count)


@pytest.mark.only("opencode")  # OpenCorvus merges deltas
def test_a_reader_that_stops_blocks_nobody_and_loses_no_text(client, model, monkeypatch):
    set_sources(monkeypatch, event_capacity=20)
    words = [f"{n} " for n in range(300)]
    model.script(say(*words), when="long")
    model.script("Short.")
    with client.threads.start().run_streamed("Be long.") as unread:
        assert client.threads.start().run("Be short.").text == "Short."
        eventually(lambda: unread.done)
        pieces = list(unread.text_stream)
    assert "".join(pieces) == "".join(words)
    assert len(pieces) <= 20
