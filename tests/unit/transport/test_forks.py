"""A client that was made, and used, before a fork."""

import asyncio
import threading

import httpx
import pytest

from opencorvus import AsyncOpenCorvus, OpenCorvus, RefreshingToken, UnsupportedError
from tests.support.forks import in_child, in_children, needs_fork
from tests.support.loopback import reply, stream

pytestmark = needs_fork


def echo(exchange):
    exchange.reply({"route": exchange.route, "port": exchange.client_address[1]})


def own_replies(replies, name):
    assert [each["route"] for each in replies] == [f"/{name}/{number}" for number in range(50)]
    return {each["port"] for each in replies}


def test_each_process_gets_its_own_replies_on_its_own_sockets(peer):
    peer.script(echo)
    with OpenCorvus(peer.url) as client:

        def calls(name):
            return [client.request("GET", f"/{name}/{number}") for number in range(50)]

        parents = own_replies(calls("parent"), "parent")
        first, second = in_children(calls, "a", "b")
        assert parents.isdisjoint(own_replies(first, "a") | own_replies(second, "b"))
        own_replies(calls("parent"), "parent")


def test_an_async_client_whose_loop_is_still_open(peer):
    peer.script(echo)
    client = AsyncOpenCorvus(peer.url)

    async def calls(name):
        return [await client.request("GET", f"/{name}/{number}") for number in range(50)]

    with asyncio.Runner() as runner:
        parents = own_replies(runner.run(calls("parent")), "parent")
        first, second = in_children(lambda name: asyncio.run(calls(name)), "a", "b")
        assert parents.isdisjoint(own_replies(first, "a") | own_replies(second, "b"))
        own_replies(runner.run(calls("parent")), "parent")
        runner.run(client.close())


@pytest.mark.parametrize(("option", "make"), [("transport", httpx.HTTPTransport), ("http_client", httpx.Client)])
def test_the_callers_own_transport_is_refused_once_it_may_hold_connections(peer, option, make):
    with make() as given, OpenCorvus(peer.url, **{option: given}) as client:
        assert in_child(lambda: client.request("GET", "/x"))["healthy"]
        client.request("GET", "/x")
        refusal = in_child(lambda: client.request("GET", "/x"))
    assert isinstance(refusal, UnsupportedError)
    assert "after the fork" in str(refusal)


def test_a_child_neither_reads_nor_cuts_its_parents_stream(peer):
    peer.script(stream({"type": "server.connected", "properties": {}}))
    with OpenCorvus(peer.url, directory="/repo") as client, client.event.subscribe(max_retries=0) as events:
        assert isinstance(in_child(lambda: next(events)), UnsupportedError)
        assert in_child(lambda: (events.close(), client.close())) == (None, None)
        assert next(events).type == "server.connected"
        peer.requests[0].send({"type": "server.heartbeat", "properties": {}})
        assert next(events).type == "server.heartbeat"


def test_a_child_does_not_wait_for_a_token_that_its_parent_is_fetching(peer, background):
    fetching, release = threading.Event(), threading.Event()

    def fetch():
        if not fetching.is_set():
            fetching.set()
            release.wait()
        return "token"

    peer.script(reply(True))
    with OpenCorvus(peer.url, auth=RefreshingToken(fetch)) as client:
        parents = background(client.request, "GET", "/x")
        fetching.wait()
        assert in_child(lambda: client.request("GET", "/x")) is True
        release.set()
        assert parents.result() is True
