import asyncio
import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import MCPError

from opencorvus.tools import tool
from opencorvus.tools._execute import Calls
from opencorvus.tools._host.mcp_protocol import Offer
from opencorvus.tools._host.mcp_server import Endpoint
from tests.support.runs import eventually
from tests.support.sources import set_timing


@tool
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


@pytest.fixture
def endpoint():
    endpoint = Endpoint()
    yield endpoint
    endpoint.close()


def offer(endpoint, *tools, is_async=False):
    calls = Calls(is_async=is_async)
    endpoint.entries["py"] = lambda: {made.name: Offer(made, calls) for made in tools}


async def with_client(endpoint, work):
    headers = {"Authorization": f"Bearer {endpoint.secret}"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{endpoint.url}/py", http_client=http)) as client,
    ):
        return await work(client)


def connect(endpoint):
    return http.client.HTTPConnection(*endpoint.server_address, timeout=30)


def post(connection, secret, body, path="/py", **headers):
    body = body if isinstance(body, bytes) else json.dumps(body)
    connection.request("POST", path, body, {"Authorization": f"Bearer {secret}", **headers})
    response = connection.getresponse()
    return response.status, response.read()


def rpc(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def test_the_official_client_lists_and_calls(endpoint):
    offer(endpoint, add, tool(lambda a: a, name="any", schema={"type": "object", "properties": {"a": True}}))

    async def work(client):
        listed, loose = (await client.list_tools()).tools
        assert (listed.name, listed.description, listed.input_schema) == ("add", "Add two numbers.", add.input_schema)
        assert loose.input_schema["properties"] == {"a": {}}
        with pytest.raises(MCPError, match="no tool named 'gone'"):
            await client.call_tool("gone", {})
        return await client.call_tool("add", {"a": 2, "b": 3}), await client.call_tool("add", {"a": 2})

    good, bad = asyncio.run(with_client(endpoint, work))
    assert (good.content[0].text, good.is_error) == ("5", False)
    assert (bad.content[0].text, bad.is_error) == ("Invalid arguments for add: b: Field required", True)


def test_calls_run_in_parallel_and_async_ones_on_the_callers_loop(endpoint):
    everyone = threading.Barrier(40, timeout=60)

    async def work(client):
        caller = asyncio.get_running_loop()

        async def where():
            return asyncio.get_running_loop() is caller

        offer(endpoint, tool(lambda: everyone.wait(), name="meet"), tool(where), is_async=True)
        return await asyncio.gather(client.call_tool("where"), *(client.call_tool("meet") for _ in range(40)))

    where, *met = asyncio.run(with_client(endpoint, work))
    assert where.content[0].text == "true"
    assert sorted(int(result.content[0].text) for result in met) == list(range(40))


def test_a_long_call_keeps_its_reply_alive(endpoint, monkeypatch):
    set_timing(monkeypatch, tool_heartbeat=0.01)
    release = threading.Event()
    offer(endpoint, tool(lambda: release.wait(60) and "déjà\nvu", name="slow"))
    connection = connect(endpoint)
    headers = {"Authorization": f"Bearer {endpoint.secret}", "Accept": "application/json, text/event-stream"}
    connection.request("POST", "/py", json.dumps(rpc("tools/call", name="slow")), headers)
    assert connection.getresponse().readline() == b": working\n"
    connection.close()

    async def work(client):
        asyncio.get_running_loop().call_later(0.2, release.set)
        return await client.call_tool("slow")

    assert asyncio.run(with_client(endpoint, work)).content[0].text == "déjà\nvu"


def test_one_connection_serves_many_requests(endpoint):
    offer(endpoint, add)
    connection = connect(endpoint)
    assert post(connection, endpoint.secret, {"jsonrpc": "2.0", "method": "notifications/initialized"}) == (202, b"")
    first = connection.sock
    connection.request("GET", "/py", headers={"Authorization": f"Bearer {endpoint.secret}"})
    response = connection.getresponse()
    assert (response.status, response.version, response.read()) == (405, 11, b"")
    assert b'"add"' in post(connection, endpoint.secret, rpc("tools/list"))[1]
    assert b'"add"' not in post(connection, endpoint.secret, rpc("tools/list"), "/other")[1]
    assert first is not None
    assert connection.sock is first


@pytest.mark.parametrize("secret", ["", "wrong", "é"])
def test_nothing_runs_without_the_secret(endpoint, secret):
    ran = []
    offer(endpoint, tool(lambda: ran.append(1), name="run"))
    assert post(connect(endpoint), secret, rpc("tools/call", name="run")) == (401, b"")
    assert not ran
    assert endpoint.server_address[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, -32700),
        (b"\xff", 400, -32700),
        ([], 400, -32600),
        (rpc("ping") | {"params": [1]}, 400, -32600),
        (rpc("prompts/list"), 200, -32601),
        (rpc("tools/call", name=[]), 200, -32602),
    ],
)
def test_a_bad_request_gets_an_error(endpoint, body, status, code):
    got, reply = post(connect(endpoint), endpoint.secret, body)
    assert (got, json.loads(reply)["error"]["code"]) == (status, code)


@pytest.mark.parametrize(("length", "status"), [("-1", 411), (str(2**40), 413)])
def test_a_bad_length_is_refused(endpoint, length, status):
    assert post(connect(endpoint), endpoint.secret, b"", **{"Content-Length": length})[0] == status


def test_closing_cuts_open_connections(endpoint):
    connection = connect(endpoint)
    assert post(connection, endpoint.secret, rpc("ping"))[0] == 200
    endpoint.close()
    assert connection.sock.recv(1) == b""


def test_a_web_page_is_refused(endpoint):
    assert post(connect(endpoint), endpoint.secret, rpc("ping"), Origin="http://page.example")[0] == 403


def test_an_unknown_protocol_version_is_refused_with_the_known_ones(endpoint):
    status, body = post(connect(endpoint), endpoint.secret, rpc("ping"), **{"MCP-Protocol-Version": "1900-01-01"})
    known = json.loads(body)["error"]["data"]["supported"]
    assert status == 400
    assert post(connect(endpoint), endpoint.secret, rpc("ping"), **{"MCP-Protocol-Version": known[-1]})[0] == 200


def test_a_cancellation_stops_only_its_own_sessions_call_which_gets_no_reply(endpoint):
    began, stopped = threading.Event(), threading.Event()

    async def slow():
        began.set()
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    def send(session, body):
        return post(connect(endpoint), endpoint.secret, body, **{"Mcp-Session-Id": session})

    offer(endpoint, tool(slow))
    cancellation = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(send, "mine", rpc("tools/call", name="slow"))
        eventually(lambda: began.is_set() and endpoint.calls)
        assert send("theirs", cancellation)[0] == 202
        survived = not stopped.wait(0.1)
        assert send("mine", cancellation)[0] == 202
        assert (survived, reply.result(), stopped.wait(60)) == (True, (200, b""), True)
