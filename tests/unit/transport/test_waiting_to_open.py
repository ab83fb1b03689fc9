"""A raw call to an unopened OpenCorvus project, which must wait while a tool runs in another project."""

import httpx
import pytest

from opencorvus import OpenCorvus, RequestTimeoutError
from opencorvus._backends.opencorvus.opening import TaskGuard


@pytest.mark.parametrize(
    "call",
    [
        lambda client: client.request("GET", "/session"),
        lambda client: client.session.status(),
        lambda client: client.event.subscribe().__enter__(),
    ],
    ids=["request", "typed", "stream"],
)
def test_the_timeout_of_a_raw_call_holds(call):
    sent = []
    transport = httpx.MockTransport(lambda request: sent.append(request) or httpx.Response(200, json={}))
    with OpenCorvus("http://localhost", kind="opencorvus", directory="/busy", transport=transport) as client:
        guard = TaskGuard(client._runtime)
        guard.executing.add(("msg_1", "call_1"))
        other = client.with_options(directory="/other", timeout=0.05)
        with pytest.raises(RequestTimeoutError, match="cannot open /other while a tool"):
            call(other)
        assert sent == []
        guard.leave()
        assert other.request("GET", "/session") == {}
