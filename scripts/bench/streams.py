"""Measures event streams. They are served from memory, so that only the reading is timed."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from itertools import islice, repeat

import httpx
from httpx_sse import aconnect_sse, connect_sse

from opencorvus import AsyncOpenCorvus, OpenCorvus

from . import Ratio, cpu_times
from .startup import cost, growth

URL = "http://localhost"
EVENTS = 20_000
CHUNK = 65_536  # httpx reads at most this many bytes from a socket at once.


def frame(text: str) -> bytes:
    """A text delta as OpenCorvus sends it."""
    properties = {
        "sessionID": "ses_-zULADgFmzzR7rzI8Iae",
        "messageID": "msg_g0VepmJti00dmJ1o6caE",
        "partID": "prt_g0VepmK0f00RBmfr7YdO",
        "field": "text",
        "delta": text,
    }
    event = {
        "occurrenceID": "bus-occurrence:3ad27fb5-9819-45a4-8d48-5bd4ba1444ef",
        "type": "message.part.delta",
        "properties": properties,
    }
    return b"data: " + json.dumps(event, separators=(",", ":")).encode() + b"\n\n"


def part_frame() -> bytes:
    """A finished tool call as OpenCorvus sends it."""
    ids = {"sessionID": "ses_-zULADgFmzzR7rzI8Iae", "messageID": "msg_g0VepmJti00dmJ1o6caE"}
    state = {"status": "completed", "input": {"command": "ls"}, "output": "README.md\n" * 20, "title": "ls"}
    times = {"metadata": {"exit": 0}, "time": {"start": 1766700000000, "end": 1766700000100}}
    part = {**ids, "id": "prt_g0VepmK0f00RBmfr7YdO", "type": "tool", "callID": "call_1", "tool": "bash"}
    event = {"type": "message.part.updated", "properties": {"part": {**part, "state": {**state, **times}}}}
    return b"data: " + json.dumps(event, separators=(",", ":")).encode() + b"\n\n"


def _parts(chunks: list[bytes]) -> Iterator[Ratio]:
    def ours() -> None:
        with OpenCorvus(URL, transport=_mock_transport(chunks)) as client, client.event.subscribe() as stream:
            assert all(event.properties.part.state.output for event in islice(stream, EVENTS))  # type: ignore[union-attr]

    def bare() -> None:
        with httpx.Client(transport=_mock_transport(chunks)) as http, connect_sse(http, "GET", URL) as source:
            assert all(json.loads(event.data)["properties"]["part"]["state"]["output"] for event in source.iter_sse())

    def peer() -> None:
        from opencode_ai import Opencode

        with Opencode(base_url=URL, http_client=httpx.Client(transport=_mock_transport(chunks))) as client:
            assert sum(event.type == "message.part.updated" for event in client.event.list()) == EVENTS

    mine, theirs, peers = (total / EVENTS * 1e6 for total in cpu_times(ours, bare, peer, rounds=5))
    yield Ratio("a typed message.part.updated / httpx-sse and json", mine, theirs, "us", 1.25)
    yield Ratio("  opencode-ai's / the same", peers, theirs, "us")


def _split_into_chunks(body: bytes) -> list[bytes]:
    return [body[start : start + CHUNK] for start in range(0, len(body), CHUNK)]


class _Body(httpx.SyncByteStream, httpx.AsyncByteStream):
    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = chunks

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._chunks)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self._chunks:
            yield chunk


def _mock_transport(chunks: Iterable[bytes]) -> httpx.MockTransport:
    headers = {"content-type": "text/event-stream"}
    return httpx.MockTransport(lambda _: httpx.Response(200, headers=headers, stream=_Body(chunks)))


def typed(chunks: Iterable[bytes], count: int) -> None:
    size = 0
    with OpenCorvus(URL, transport=_mock_transport(chunks)) as client, client.event.subscribe() as stream:
        for event in islice(stream, count):
            size += len(event.properties.delta)  # type: ignore[union-attr]
    assert size >= count


def _bare(chunks: Iterable[bytes], count: int) -> None:
    size = 0
    with httpx.Client(transport=_mock_transport(chunks)) as http, connect_sse(http, "GET", URL) as source:
        for event in islice(source.iter_sse(), count):
            size += len(json.loads(event.data)["properties"]["delta"])
    assert size >= count


async def _typed_async(chunks: Iterable[bytes], count: int) -> None:
    async with AsyncOpenCorvus(URL, transport=_mock_transport(chunks)) as client, client.event.subscribe() as stream:
        async for event in stream:
            count -= bool(event.properties.delta)  # type: ignore[union-attr]
            if not count:
                break


async def _bare_async(chunks: Iterable[bytes], count: int) -> None:
    async with httpx.AsyncClient(transport=_mock_transport(chunks)) as http, aconnect_sse(http, "GET", URL) as source:
        async for event in source.aiter_sse():
            count -= bool(json.loads(event.data)["properties"]["delta"])
    assert not count


def _deltas(how: str, chunks: list[bytes]) -> Iterator[Ratio]:
    seconds = cpu_times(
        lambda: typed(chunks, EVENTS),
        lambda: _bare(chunks, EVENTS),
        lambda: asyncio.run(_typed_async(chunks, EVENTS)),
        lambda: asyncio.run(_bare_async(chunks, EVENTS)),
    )
    ours, bare, ours_async, bare_async = (total / EVENTS * 1e6 for total in seconds)
    yield Ratio(f"a typed delta, {how} / httpx-sse and json", ours, bare, "us", 1.1)
    yield Ratio(f"a typed delta, {how}, async / the same", ours_async, bare_async, "us", 1.1)


def many_events(count: int) -> Callable[[], None]:
    return lambda: typed(repeat(frame("a few words ") * 250), count)


def one_event(size: int) -> Callable[[], None]:
    chunks = [*repeat(b"x" * CHUNK, size // CHUNK)]
    head, tail = frame("|").split(b"|")
    return lambda: typed([head, *chunks, b"x" + tail], 1)


MEMORY = """
import sys
from scripts.bench.streams import many_events
many_events(int(sys.argv[1]))()
"""


def measure() -> Iterator[Ratio]:
    delta = frame("a few words ")
    yield from _deltas("in bursts", _split_into_chunks(delta * EVENTS))
    yield from _deltas("one a read", [delta] * EVENTS)
    yield from _parts(_split_into_chunks(part_frame() * EVENTS))
    yield growth("100,000 events / 10,000", many_events, 10_000)
    yield growth("a 20 MiB event / a 2 MiB one", one_event, 2 * 2**20)
    large = _split_into_chunks(frame("x" * 20 * 2**20))
    ours, bare = cpu_times(lambda: typed(large, 1), lambda: _bare(large, 1))
    yield Ratio("a 20 MiB event / httpx-sse and json", ours * 1000, bare * 1000, "ms", 1.5)
    many, few = (cost(MEMORY, count)[1] / 2**20 for count in ("1000000", "10000"))
    yield Ratio("peak memory, 1,000,000 events / 10,000", many, few, "MiB", 1.05)
