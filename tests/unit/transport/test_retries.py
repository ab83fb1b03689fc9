import asyncio
import socket
import threading
import time
from email.utils import formatdate

import httpx
import pytest

from opencorvus import (
    APIStatusError,
    AsyncOpenCorvus,
    NetworkError,
    OpenCorvusError,
    RateLimitError,
    RequestTimeoutError,
)
from opencorvus._core import retry
from tests.support.loopback import Exchange, Loopback, reply, stream, wait_until
from tests.unit.transport.samples import CONNECTED, HEALTH, PROMPT, session

SHORT_READ = httpx.Timeout(60, read=0.05)


@pytest.mark.parametrize(
    "fault", [*(reply(status=status) for status in (408, 429, 502, 503, 504, 529)), Exchange.drop, Exchange.reset]
)
def test_a_read_is_retried_and_a_write_that_was_sent_is_not(client, peer, fault):
    peer.script(fault, fault, reply(HEALTH))
    assert client.global_.health().healthy and len(peer.requests) == 3
    peer.script(fault)
    for write in (
        lambda: client.session.create(kind="assistant"),
        lambda: client.session.prompt("ses_1", parts=PROMPT),
        lambda: client.session.delete("ses_1"),
        lambda: client.request("put", "/x"),
    ):
        peer.requests.clear()
        with pytest.raises((APIStatusError, NetworkError)) as caught:
            write()
        assert len(peer.requests) == 1
        assert ("may have acted" in str(caught.value)) == isinstance(caught.value, NetworkError)


@pytest.mark.parametrize("status", [400, 401, 404, 409, 500, 501])
def test_an_outcome_is_never_retried(client, peer, status):
    peer.script(reply(status=status, headers={"retry-after": "0"}))
    with pytest.raises(APIStatusError):
        client.global_.health()
    assert len(peer.requests) == 1


def test_a_timed_out_read_is_retried_and_a_timed_out_write_is_not(connect, peer):
    peer.script(Exchange.hold)
    client = connect(timeout=SHORT_READ)
    for attempt in (client.global_.health, lambda: client.session.create(kind="assistant")):
        with pytest.raises(RequestTimeoutError):
            attempt()
    wait_until(lambda: len(peer.requests) >= 4)
    assert sorted(request.command for request in peer.requests) == ["GET", "GET", "GET", "POST"]


def test_a_write_that_could_not_connect_is_retried(connect, monkeypatch):
    deaf, started = socket.socket(), []
    deaf.bind(("127.0.0.1", 0))
    port = deaf.getsockname()[1]

    def come_up(*args):
        deaf.close()
        started.append(Loopback(reply(session()), port=port))
        return 0

    monkeypatch.setattr(retry, "delay", come_up)
    assert connect(f"http://127.0.0.1:{port}").session.create(kind="assistant").id == "ses_1"
    with started[0] as late:
        assert len(late.requests) == 1


@pytest.mark.parametrize("limit", [0, 1, 7])
def test_waits_double_with_jitter_up_to_a_cap(connect, peer, waits, limit):
    peer.script(reply(status=503))
    with pytest.raises(APIStatusError):
        connect(max_retries=limit).global_.health()
    assert len(peer.requests) == limit + 1 and len(set(waits)) == limit
    assert all(0.75 * full <= wait <= full for wait, full in zip(waits, [0.5, 1, 2, 4, 8, 8, 8][:limit], strict=True))


@pytest.mark.parametrize(
    ("header", "asked", "waited"),
    [
        ("3", 3, 3),
        ("0.25", 0.25, 0.25),
        ("86400", 86400, 30),
        ("-5", 0, 0),
        (formatdate(1_000_012, usegmt=True), 12, 12),
        (time.asctime(time.gmtime(1_000_012)), 12, 12),
        (formatdate(5, usegmt=True), 0, 0),
        ("soon", None, pytest.approx(0.44, abs=0.07)),
        ("nan", None, pytest.approx(0.44, abs=0.07)),
    ],
)
def test_retry_after(connect, peer, waits, monkeypatch, header, asked, waited):
    monkeypatch.setattr(time, "time", lambda: 1_000_000.0)
    peer.script(reply(status=429, headers={"retry-after": header}))
    with pytest.raises(RateLimitError) as caught:
        connect(max_retries=1).global_.health()
    assert caught.value.retry_after == asked and waits == [waited]


def test_the_wait_is_made_and_closing_ends_it(client, peer, monkeypatch, background):
    waiting = threading.Event()
    monkeypatch.setattr(retry, "delay", lambda *args: waiting.set() or 600)
    peer.script(reply(status=503))
    call = background(client.global_.health)
    assert waiting.wait(60)
    with pytest.raises(TimeoutError):
        call.result(0.1)
    client.close()
    assert "closed" in str(call.exception(60)) and len(peer.requests) == 1


def test_the_default_timeout_is_30_seconds_and_a_turn_has_no_read_timeout(connect):
    seen = []

    def note(request):
        seen.append(request.extensions["timeout"])
        return httpx.Response(500)

    client = connect(transport=httpx.MockTransport(note))
    client.session.get.with_response("ses_1")
    client.session.prompt.with_response("ses_1", parts=PROMPT)
    client.task.create.with_response(request="Go", product_pillar="code")
    client.task.message.with_response("tsk_1", text="Go", source="api")
    short = {"connect": 30, "read": 30, "write": 30, "pool": 30}
    assert seen == [short, *[{**short, "read": None}] * 3]


def test_a_turn_outlasts_the_timeout(connect, peer):
    peer.script(lambda exchange: time.sleep(0.3) or exchange.reply(True))
    assert connect(timeout=SHORT_READ).request("POST", "/slow", blocking=True) is True


def test_turns_and_streams_never_starve_an_abort(client, peer, background):
    peer.script(*[Exchange.hold] * 110, *[stream(CONNECTED)] * 20, reply(True))
    turns = [background(client.session.prompt, "ses_1", parts=PROMPT) for _ in range(110)]
    wait_until(lambda: len(peer.requests) == 110)
    streams = [client.event.subscribe().__enter__() for _ in range(20)]
    assert client.session.abort("ses_1") is True

    client.close()
    assert all(isinstance(turn.exception(60), NetworkError) for turn in turns)
    assert "closed before the reply came" in str(turns[0].exception())
    assert {each.state for each in streams} == {"closed"}
    wait_until(lambda: all(request.hung_up.is_set() for request in peer.requests[:130]))


def test_short_calls_share_a_connection_and_a_turn_has_a_new_one(client, peer):
    client.global_.health()
    client.request("POST", "/turn", blocking=True)
    client.global_.health()
    first, turn, second = (request.client_address for request in peer.requests)
    assert first == second != turn


def test_closing_ends_a_turn_whose_body_has_begun(client, peer, background):
    def begin(exchange):
        exchange.wfile.write(b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: 99\r\n\r\n")
        began.set()
        exchange.hold()

    began = threading.Event()
    peer.script(begin)
    turn = background(client.session.prompt, "ses_1", parts=PROMPT)
    assert began.wait(60)
    client.close()
    assert isinstance(turn.exception(60), OpenCorvusError)


def test_a_full_pool_of_the_callers_is_named(connect, peer, flavour):
    peer.script(stream(CONNECTED))
    build = httpx.HTTPTransport if flavour == "sync" else httpx.AsyncHTTPTransport
    client = connect(transport=build(limits=httpx.Limits(max_connections=1)), timeout=httpx.Timeout(60, pool=0.01))
    with client.event.subscribe(), pytest.raises(RequestTimeoutError, match="max_connections"):
        client.session.abort("ses_1")


def test_a_cancelled_turn_is_cancelled_and_frees_its_connection(peer):
    async def main():
        async with AsyncOpenCorvus(peer.url) as client:
            turn = asyncio.create_task(client.session.prompt("ses_1", parts=PROMPT))
            await asyncio.to_thread(wait_until, lambda: peer.requests)
            turn.cancel()
            await asyncio.wait([turn])
            assert turn.cancelled() and await asyncio.to_thread(peer.requests[0].hung_up.wait, 60)

    peer.script(Exchange.hold)
    asyncio.run(main())
