"""From bytes to events."""

import json
import tracemalloc
from itertools import islice, pairwise, repeat

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opencorvus import OpenCorvus, ProtocolViolationError, Unknown
from opencorvus._core.sse import Framer
from tests.support.loopback import Exchange, stream
from tests.unit.transport.samples import CONNECTED, delta, said

AWKWARD = "a\u2028b\u2029c\x85d\x0b\x0c\x1c\r\n\ufeff 语🙂: data:"
MIB = 2**20


def frame(event, newline="\n"):
    return f"data: {json.dumps(event, ensure_ascii=False)}{newline}{newline}".encode()


def in_memory(chunks):
    headers = {"content-type": "text/event-stream"}
    return OpenCorvus(transport=httpx.MockTransport(lambda _: httpx.Response(200, headers=headers, content=chunks)))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    texts=st.lists(st.text(st.sampled_from(AWKWARD) | st.characters(codec="utf-8")), min_size=1, max_size=4),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    data=st.data(),
)
def test_any_text_survives_any_chunking(texts, newline, data):
    body = b"".join(f": note{newline}".encode() + frame(delta(text), newline) for text in texts)
    cuts = sorted({0, len(body), *data.draw(st.lists(st.integers(0, len(body)), max_size=40))})
    with in_memory(body[start:end] for start, end in pairwise(cuts)) as client:
        assert said(islice(client.event.subscribe(max_retries=0), len(texts))) == texts


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_byte_at_a_time_over_a_socket(client, peer, newline):
    body = b"\xef\xbb\xbf" + frame(delta(AWKWARD), newline) * 2
    peer.script(stream(*(bytes([byte]) for byte in body)))
    assert said(islice(client.event.subscribe(), 2)) == [AWKWARD] * 2


def test_comments_and_empty_frames_make_no_events(client, peer):
    noise = b": ping\n\n\n\nevent: ping\n\ndata:\n\ndata: \ndata:\n\nid: 1\n\n: ping\n\nretry: 5\n\n"
    peer.script(stream(noise, delta("a"), noise, b'data:{"type":\ndata:  "two.lines"} \n\n'))
    assert said(islice(client.event.subscribe(), 2)) == ["a", "two.lines"]


@pytest.mark.parametrize(
    ("data", "type", "raw"),
    [
        (b'{"type": "brand.new", "x": 1}', "brand.new", {"type": "brand.new", "x": 1}),
        (b'{"type": "message.part.delta"}', "message.part.delta", {"type": "message.part.delta"}),
        (b'{"type": []}', "", {"type": []}),
        (b"[1]", "", [1]),
        (b"null", "", None),
        (b"{broken", "message", "{broken"),
        (b"{} {}", "message", "{} {}"),
        (b"\xff", "message", "\ufffd"),
    ],
)
@pytest.mark.parametrize("name", ["event", "task"])
def test_an_unknown_or_malformed_event_does_not_break_the_reader(client, peer, name, data, type, raw):
    peer.script(stream(b"data: " + data + b"\n\n", CONNECTED))
    first, second = islice(client.event.subscribe() if name == "event" else client.task.events("tsk_1"), 2)
    assert isinstance(first, Unknown) and (first.type, first.raw) == (type, raw)
    assert second.type == "server.connected"


def test_a_20_mib_event_arrives(client, peer):
    peer.script(stream(delta("é" * 10 * MIB)))
    assert said(islice(client.event.subscribe(), 1)) == ["é" * 10 * MIB]


@pytest.mark.parametrize(
    ("piece", "options", "words"),
    [
        (b"x" * MIB, {}, r"67108864 bytes \(64 MiB\)"),
        (b"x" * 100, {"max_event_size": 1000}, "1000 bytes"),
        (b"\ndata: x" * 10, {"max_event_size": 1000}, "1000 bytes"),
    ],
    ids=["default", "one line", "many lines"],
)
def test_an_endless_event_meets_the_cap(client, peer, piece, options, words):
    def endless(exchange):
        while True:
            exchange.send(piece)

    peer.script(stream(delta("a"), b"data: ", then=endless))
    seen = []
    with pytest.raises(ProtocolViolationError, match=f"event.subscribe: .*max_event_size={words}"):
        seen.extend(client.event.subscribe(**options))
    assert said(seen) == ["a"] and len(peer.requests) == 1


@pytest.mark.parametrize("size", [1, 7, 10_000])
def test_the_cap_is_on_one_events_bytes(size):
    def feed(body):
        framer = Framer("x", 100)
        return sum(len(list(framer.feed(body[start : start + size]))) for start in range(0, len(body), size))

    assert feed((b": ping\n" * 50 + b"data: " + "é".encode() * 46 + b"\n\n") * 20) == 20
    with pytest.raises(ProtocolViolationError):
        feed(b"data: " + "é".encode() * 48 + b"\n\n")


def test_an_event_that_the_end_cuts_short_is_dropped(client, peer):
    peer.script(stream(frame(delta("cut"))[:-1], then=Exchange.end_stream), stream(delta("b")))
    assert said(islice(client.event.subscribe(), 2)) == ["stream.gap", "b"]


def test_no_event_is_kept():
    with in_memory(repeat(frame(delta("word")) * 100)) as client, client.event.subscribe() as events:
        next(events)
        tracemalloc.start()
        try:
            assert sum(1 for _ in islice(events, 20_000)) == 20_000
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
    assert peak < MIB / 2
