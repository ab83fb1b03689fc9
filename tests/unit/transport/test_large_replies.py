import gc
import gzip
import json

import pytest

from opencorvus import OpenCorvus, ProtocolViolationError
from tests.support.loopback import reply

JSON = {"content-type": "application/json"}


@pytest.mark.parametrize("status", [200, 500])
def test_a_reply_that_never_ends_is_refused(connect, peer, status):
    def endless(exchange):
        exchange.wfile.write(exchange._head(status, JSON | {"transfer-encoding": "chunked"}))
        while True:
            exchange.send(b" " * 2**16)

    peer.script(endless)
    with pytest.raises(ProtocolViolationError, match="larger than max_response_size=1000000 bytes"):
        connect(max_response_size=10**6).request("GET", "/x")
    assert len(peer.requests) == 1


@pytest.mark.parametrize("packed", [False, True])
def test_the_limit_counts_unpacked_bytes_and_a_copy_can_raise_it(connect, peer, packed):
    body = json.dumps("x" * 998).encode()
    peer.script(
        reply(gzip.compress(body), 200, JSON | {"content-encoding": "gzip"}) if packed else reply(body, 200, JSON)
    )
    client = connect(max_response_size=999)
    with pytest.raises(ProtocolViolationError, match="max_response_size"):
        client.request("GET", "/x")
    assert client.with_options(max_response_size=1000).request("GET", "/x") == "x" * 998


def test_the_garbage_collector_is_left_alone(peer, monkeypatch):
    switched = []
    monkeypatch.setattr(gc, "disable", lambda: switched.append("off"))
    peer.script(reply(["x" * 100] * 10_000))
    with OpenCorvus(peer.url, directory="/repo") as client:
        assert len(client.tool.ids()) == 10_000
    assert switched == []
