"""A stream's life: connecting, reconnecting, callbacks and closing."""

import asyncio
import inspect
import operator
import sys
import threading
import time
from itertools import islice

import httpx
import pytest

from opencorvus import (
    AsyncOpenCorvus,
    InternalServerError,
    NetworkError,
    NotFoundError,
    OpenCorvus,
    OpenCorvusError,
    RequestTimeoutError,
    ServiceUnavailableError,
    Unknown,
)
from opencorvus._core import retry
from opencorvus._core import streams as stream_module
from opencorvus_api.operations import OPERATIONS
from tests.support.loopback import Exchange, reply, stream, wait_until
from tests.unit.transport.samples import CONNECTED, HEALTH, delta, said, task_event

SESSION_EVENT = {**task_event("session.connected"), "session_id": "ses_1"}
STREAMS = {
    "event.subscribe": ((), {}, delta("a")),
    "global_.event": ((), {}, {"directory": "global", "payload": CONNECTED}),
    "session.events": (("ses_1",), {}, SESSION_EVENT),
    "task.events": (("tsk_1",), {}, task_event("task.created", 1)),
    "work_ledger.events": ((), {}, {"type": "work-ledger.connected", "sourceType": "x", "sequence": 0}),
    "pty.output": (("pty_1",), {}, {"type": "data", "data": "a"}),
    "interactive_artifact.events_mcp_app": (("ses_1", "art_1"), {}, {"type": "mcp-app.connected"}),
    "panel.message.stream": ((), {"surface": "panel", "text": "hi"}, {"type": "start"}),
    "vcs.commit_message.stream": ((), {}, {"type": "delta", "delta": "a"}),
}
POSTS = ["panel.message.stream", "vcs.commit_message.stream"]
ENDINGS = [Exchange.drop, Exchange.end_stream]


def subscribe(client, name, **options):
    args, kwargs, _ = STREAMS[name]
    return operator.attrgetter(name)(client)(*args, **kwargs, **options)


def test_these_are_all_the_streams():
    with OpenCorvus() as client:
        endpoints = {name: operator.attrgetter(name)(client) for name in OPERATIONS.values()}
    modules = {name: sys.modules[type(endpoint).__call__.__module__] for name, endpoint in endpoints.items()}
    assert {name for name, module in modules.items() if module.OPERATION.reply == "stream"} == set(STREAMS)


@pytest.mark.parametrize("name", STREAMS)
def test_each_stream_is_typed(client, peer, name):
    peer.script(stream(STREAMS[name][2]))
    with subscribe(client, name) as events:
        event = next(events)
    assert not isinstance(event, Unknown | dict) and event.to_dict() == STREAMS[name][2]
    assert peer.requests[0].headers["accept"] == "text/event-stream"


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_stream_that_cannot_resume_reconnects_and_tells_of_the_gap(client, peer, ending):
    peer.script(stream(delta("a"), b'data: {"cut', then=ending), reply(status=503), Exchange.reset, stream(delta("b")))
    states, failures, gaps = [], [], []
    options = {"on_state": states.append, "on_error": failures.append, "on_gap": lambda: gaps.append(states[-1])}
    with client.event.subscribe(**options) as events:
        assert events.state == "ready"
        assert said(islice(events, 3)) == ["a", "stream.gap", "b"]
    assert states == ["connecting", "ready", "reconnecting", "ready", "closed"] and gaps == ["ready"]
    assert [type(failure) for failure in failures] == [NetworkError, ServiceUnavailableError, NetworkError]
    assert [request.query for request in peer.requests] == [{"directory": "/repo"}] * 4


def test_silence_causes_a_reconnect(client, peer):
    peer.script(stream(delta("a")), stream(delta("b")))
    failures = []
    with client.event.subscribe(idle_timeout=0.5, max_retries=None, on_error=failures.append) as events:
        assert "stream.gap" in said(islice(events, 3))
    assert isinstance(failures[0], RequestTimeoutError) and peer.requests[0].hung_up.wait(60)


def test_the_heartbeat_sets_how_long_silence_may_last(connect):
    limits = []

    def answer(request):
        limits.append(request.extensions["timeout"])
        return httpx.Response(200, headers={"content-type": "text/event-stream"})

    client = connect(transport=httpx.MockTransport(answer), timeout=2)
    for name, options in [(name, {}) for name in STREAMS] + [("task.events", {"idle_timeout": float("inf")})]:
        with subscribe(client, name, **options):
            pass
    assert [limit["read"] for limit in limits] == [30, 30, 30, 30, 30, None, 30, None, None, None]


def test_a_quiet_stream_outlasts_the_clients_timeout(connect, peer):
    peer.script(stream(then=lambda exchange: time.sleep(1) or exchange.send(delta("a"))))
    with connect(timeout=0.5, max_retries=100).event.subscribe() as events:
        assert said([next(events)]) == ["a"]


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (Exchange.reset, NetworkError),
        (reply(status=503), ServiceUnavailableError),
        (stream(then=Exchange.end_stream), NetworkError),
        (stream(CONNECTED, then=Exchange.drop), NetworkError),
    ],
)
def test_running_out_of_attempts_raises(client, peer, waits, fault, error):
    peer.script(stream(delta("a"), then=Exchange.drop), fault)
    events = client.event.subscribe(max_retries=4, retry_delay=1, max_retry_delay=5)
    with pytest.raises(error):
        list(events)
    assert len(peer.requests) == 5 and events.state == "closed" and len(client.streams) == 0
    assert all(0.75 * full <= wait <= full for wait, full in zip(waits, [1, 2, 4, 5], strict=True))


def test_progress_gives_the_attempts_back(client, peer):
    peer.script(stream(delta("a"), then=Exchange.drop))
    with client.event.subscribe(max_retries=1) as events:
        assert said(islice(events, 9)).count("a") == 5


def test_a_connection_that_lasted_gives_the_attempts_back(client, peer, monkeypatch):
    monkeypatch.setattr(stream_module, "_STEADY_SECONDS", -1)
    peer.script(stream(then=Exchange.drop))
    with client.event.subscribe(max_retries=1) as events:
        assert said(islice(events, 4)) == ["stream.gap"] * 4


def test_the_first_connect_has_the_clients_attempts(connect, peer):
    peer.script(reply(status=503))
    with pytest.raises(ServiceUnavailableError), connect(max_retries=1).event.subscribe():
        pass
    assert len(peer.requests) == 2


@pytest.mark.parametrize(("status", "error"), [(404, NotFoundError), (500, InternalServerError)])
def test_a_refused_reconnect_raises_at_once(client, peer, status, error):
    peer.script(stream(SESSION_EVENT, then=Exchange.drop), reply(status=status))
    with pytest.raises(error):
        list(client.session.events("ses_1"))
    assert len(peer.requests) == 2


def test_the_server_may_set_the_wait(client, peer, waits):
    busy = reply(status=429, headers={"retry-after": "7"})
    peer.script(stream(b"retry: 2000\n\n", then=Exchange.drop), busy, stream())
    with client.event.subscribe() as events:
        next(events)
    assert waits == [pytest.approx(1.75, abs=0.25), 7]


@pytest.mark.parametrize("name", POSTS)
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_post_stream_that_is_cut_short_raises_and_is_not_sent_again(client, peer, name, ending):
    peer.script(stream(STREAMS[name][2], then=ending))
    seen = []
    with pytest.raises(NetworkError):
        seen.extend(subscribe(client, name, max_retries=5))
    assert len(seen) == len(peer.requests) == 1


@pytest.mark.parametrize("name", POSTS)
@pytest.mark.parametrize("fault", [Exchange.drop, reply(status=503)])
def test_a_post_stream_that_fails_at_once_is_not_sent_again(client, peer, name, fault):
    peer.script(fault)
    with pytest.raises(OpenCorvusError):
        list(subscribe(client, name, max_retries=5))
    assert len(peer.requests) == 1


@pytest.mark.parametrize("last", [{"type": "done", "message": "Fix"}, {"type": "error", "message": "No"}])
def test_a_post_stream_ends_with_its_outcome(client, peer, last):
    peer.script(stream({"type": "delta", "delta": "Fix"}, last))
    with client.vcs.commit_message.stream() as events:
        assert said(events) == ["delta", last["type"]] and events.state == "closed"
    assert len(peer.requests) == 1


def test_on_and_off(client, peer):
    peer.script(stream(CONNECTED, delta("a"), delta("b"), delta("c")))
    deltas, others, everything = [], [], []

    async def note(event):
        await asyncio.sleep(0)
        others.append(event)

    with client.event.subscribe() as events:
        events.on("message.part.delta", deltas.append)
        events.on("message.part.delta", note)
        events.on("*", everything.append)
        assert len(list(islice(events, 2))) == 2
        events.off("message.part.delta", deltas.append)
        next(events)
        events.off("message.part.delta")
        events.off("never.added")
        next(events)
    assert (said(deltas), said(others), said(everything)) == (["a"], ["a", "b"], ["server.connected", "a", "b", "c"])


def test_a_global_event_is_known_by_its_payloads_type(client, peer):
    peer.script(stream({"directory": "/repo", "payload": delta("a")}))
    seen = []
    with client.global_.event() as events:
        events.on("message.part.delta", seen.append)
        assert [next(events)] == seen


def test_a_failing_callback_raises_in_the_loop_and_frees_the_connection(client, peer):
    peer.script(stream(CONNECTED))
    events = client.event.subscribe()
    events.on("*", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        list(events)
    assert events.state == "closed" and peer.requests[0].hung_up.wait(60)


@pytest.mark.parametrize("closer", ["stream", "streams", "client"])
@pytest.mark.parametrize("phase", ["headers", "events", "backoff"])
def test_closing_from_elsewhere_ends_the_loop(client, peer, background, monkeypatch, phase, closer):
    monkeypatch.setattr(retry, "delay", lambda *args: 600)
    step, state = {
        "headers": (Exchange.hold, "connecting"),
        "events": (stream(), "ready"),
        "backoff": (stream(then=Exchange.drop), "reconnecting"),
    }[phase]
    peer.script(step)
    states = []
    events = client.event.subscribe(idle_timeout=600, on_state=states.append)
    loop = background(lambda: list(iter(events)))
    wait_until(lambda: peer.requests and events.state == state)
    {"stream": events, "streams": client.streams, "client": client}[closer].close()
    assert loop.result(25) == [] and len(peer.requests) == 1
    assert states[-2:] == [state, "closed"]
    assert phase == "backoff" or peer.requests[0].hung_up.wait(25)


def test_closing_works_on_a_reused_connection_of_the_callers_pool(connect, peer, background, flavour):
    peer.script(reply(HEALTH), stream(CONNECTED))
    client = connect(transport=httpx.HTTPTransport() if flavour == "sync" else httpx.AsyncHTTPTransport())
    client.global_.health()
    events = client.event.subscribe(idle_timeout=600)
    next(events)
    loop = background(lambda: list(iter(events)))
    events.close()
    assert loop.result(25) == [] and peer.requests[1].hung_up.wait(25)


def test_no_event_follows_a_close(client, peer):
    peer.script(stream(b'data: {"type": "a"}\n\n' * 3))
    events = client.event.subscribe()
    assert len([events.close() for _ in events]) == 1
    assert list(events) == []


@pytest.mark.parametrize("in_block", [False, True])
def test_leaving_a_loop_frees_the_connection(client, peer, in_block):
    peer.script(stream(CONNECTED))
    events = client.event.subscribe()
    if in_block:
        with events:
            for _ in events:
                break
    else:
        for _ in events:
            break
    assert peer.requests[0].hung_up.wait(25)
    wait_until(lambda: events.state == "closed")


def test_inside_a_block_a_later_loop_goes_on(client, peer):
    peer.script(stream(b"".join(b'data: {"type": "%d"}\n\n' % n for n in range(4))))
    with client.event.subscribe() as events:
        assert [said(islice(events, 2)) for _ in range(2)] == [["0", "1"], ["2", "3"]]


def test_client_streams_counts_and_closes(client, peer):
    peer.script(stream(), stream(), stream(), reply(HEALTH))
    copy = client.with_options(timeout=5)
    with client.event.subscribe() as first, client.global_.event(), copy.event.subscribe():
        assert len(client.streams) == 3
        copy.close()
        assert len(client.streams) == 2 and first.state == "ready"
        client.streams.close()
        assert len(client.streams) == 0 and first.state == "closed"
        wait_until(lambda: all(request.hung_up.is_set() for request in peer.requests))
    assert client.global_.health().healthy


def test_a_closed_client_opens_no_stream(client, peer):
    client.close()
    with pytest.raises(OpenCorvusError, match="the client is closed"):
        list(client.event.subscribe())
    assert not peer.requests


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"retries": 1}, "no option retries"),
        ({"idle_timeout": 0}, "idle_timeout must be a number above 0"),
        ({"retry_delay": -1}, "retry_delay must be a number, 0 or more"),
        ({"max_retries": "3"}, "max_retries"),
        ({"on_error": "log"}, "on_error must be a function"),
    ],
)
def test_a_bad_option_is_named(client, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        client.event.subscribe(**options)


def test_on_refuses_what_it_could_never_call(client):
    with pytest.raises(TypeError, match=r"stream\.on\(\) takes"):
        client.event.subscribe().on(print, "message.part.delta")


def test_two_readers_are_refused(peer, background):
    peer.script(Exchange.hold)
    with OpenCorvus(peer.url) as client:
        events = client.event.subscribe()
        background(list, events)
        wait_until(lambda: peer.requests)
        with pytest.raises(RuntimeError, match="already reading"):
            next(events)


def test_timing_out_on_the_next_event_loses_nothing(peer):
    go = threading.Event()
    peer.script(stream(then=lambda exchange: go.wait(60) and exchange.send(delta("a"), delta("b"))))

    async def main():
        async with AsyncOpenCorvus(peer.url) as client, client.event.subscribe() as events:
            for _ in range(3):
                with pytest.raises(TimeoutError):
                    await asyncio.wait_for(anext(events), 0.01)
            go.set()
            assert said([await anext(events), await anext(aiter(events))]) == ["a", "b"]

    asyncio.run(main())
    assert len(peer.requests) == 1


def test_cancelling_a_reader_cancels_it_and_closing_does_not(peer):
    peer.script(stream())

    async def read(events):
        async for _ in events:
            pass
        await asyncio.sleep(0)
        return asyncio.current_task().cancelling()

    async def main():
        async with AsyncOpenCorvus(peer.url) as client:
            one, two = await client.event.subscribe(), await client.event.subscribe()
            cancelled, closed = asyncio.create_task(read(one)), asyncio.create_task(read(two))
            await asyncio.sleep(0)
            cancelled.cancel()
            await two.close()
            await asyncio.wait([cancelled, closed])
            assert cancelled.cancelled() and closed.result() == 0 and len(client.streams) == 0
            await asyncio.to_thread(wait_until, lambda: all(each.hung_up.is_set() for each in peer.requests))

    asyncio.run(main())


def test_both_kinds_of_stream_have_the_same_methods():
    from opencorvus._core.streams import AsyncStream, Stream

    def public(cls):
        return {name: inspect.signature(method) for name, method in inspect.getmembers(cls, callable) if name[0] != "_"}

    assert public(Stream) == public(AsyncStream) and set(public(Stream)) == {"on", "off", "close"}
