"""A run gets the tools of the MCP servers in the settings, however slowly they start."""

import sys

import httpx
import pytest

from opencorvus import RequestTimeoutError, TurnCancelledError, TurnFailedError
from opencorvus.testing import Sandbox
from tests.support.runs import eventually
from tests.support.sources import set_timing

# This server answers nothing until the file that its argument names exists.
GATED = """
import json, os, sys, time
while not os.path.exists(sys.argv[1]):
    time.sleep(0.05)
about = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "w", "version": "1"}}
results = {"initialize": about, "tools/list": {"tools": [{"name": "today", "inputSchema": {"type": "object"}}]}}
for message in map(json.loads, sys.stdin):
    if "id" in message:
        result = results.get(message["method"], {})
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
"""


def python(*words):
    return {"type": "local", "command": [sys.executable, *map(str, words)], "timeout": 240_000}


class Recording(httpx.HTTPTransport):
    """Keeps the path of each request."""

    def __init__(self):
        super().__init__()
        self.paths = []

    def handle_request(self, request):
        self.paths.append(request.url.path)
        return super().handle_request(request)

    def mcp_requests(self):
        return sum(path.endswith(("/mcp", "/all")) for path in self.paths)


@pytest.mark.filterwarnings("error:The MCP server")
def test_the_first_run_has_the_tools_of_a_server_that_starts_late(kind, line, tmp_path):
    gate, transport = tmp_path / "gate", Recording()
    servers = {"weather": python("-c", GATED, gate), "off": python("missing.py") | {"enabled": False}}
    with Sandbox(kind=kind, config={"mcp": servers}) as sandbox, sandbox.client(transport=transport) as client:
        sandbox.model.script("Done.")
        run = client.threads.start().enqueue("Go.")
        # OpenCode 1 and OpenCorvus do the waiting themselves, so the SDK asks them only once.
        looks = 3 if line == "opencode2" else 1
        eventually(lambda: transport.mcp_requests() >= looks or sandbox.model.requests)
        gate.touch()
        assert run.result().text == "Done."
        assert "weather_today" in sandbox.model.requests[0].tools


def test_a_server_that_fails_to_start_is_named(kind):
    servers = {"weather": python("-c", "raise SystemExit(3)")}
    with Sandbox(kind=kind, config={"mcp": servers}) as sandbox, sandbox.client() as client:
        if kind == "opencorvus":
            with pytest.raises(TurnFailedError, match="MCP server weather failed to connect"):
                client.threads.start().run("Go.")
        else:
            sandbox.model.script("Done.")
            with pytest.warns(UserWarning, match="The MCP server 'weather' is not connected, .*Connection closed"):
                assert client.threads.start().run("Go.").text == "Done."


@pytest.mark.only("opencode2")
def test_the_wait_can_be_interrupted_and_has_a_limit(monkeypatch, tmp_path):
    servers, transport = {"weather": python("-c", GATED, tmp_path / "never")}, Recording()
    with Sandbox(kind="opencode", config={"mcp": servers}) as sandbox, sandbox.client(transport=transport) as client:
        sandbox.model.script("Done.")
        run = client.threads.start().enqueue("Go.")
        eventually(lambda: transport.mcp_requests() >= 3)
        run.interrupt()
        with pytest.raises(TurnCancelledError, match=r"the run was interrupted$"):
            run.result()
        assert not sandbox.model.requests

        set_timing(monkeypatch, mcp_start=0)
        with pytest.warns(UserWarning, match="The MCP server 'weather' is not connected, .*it is still starting"):
            assert client.threads.start().run("Go.").text == "Done."


@pytest.mark.only("opencode1")
def test_a_run_stops_while_the_server_waits_and_the_thread_stays_usable(tmp_path):
    gate, transport = tmp_path / "gate", Recording()
    config = {"mcp": {"weather": python("-c", GATED, gate)}}
    with Sandbox(kind="opencode", config=config) as sandbox, sandbox.client(transport=transport) as client:
        sandbox.model.script("Done.")
        run = (thread := client.threads.start()).enqueue("Go.")
        eventually(transport.mcp_requests)
        run.interrupt()
        with pytest.raises(TurnCancelledError, match=r"the run was interrupted$"):
            run.result()
        gate.touch()
        assert thread.run("Go.").text == "Done."
        assert "weather_today" in sandbox.model.requests[0].tools


@pytest.mark.only("opencode1")
def test_a_client_that_left_while_a_server_started_does_not_break_later_runs(tmp_path):
    gate = tmp_path / "gate"
    with Sandbox(kind="opencode", config={"mcp": {"weather": python("-c", GATED, gate)}}) as sandbox:
        with sandbox.client() as client:
            client.models.list()
            with pytest.raises(RequestTimeoutError):
                client.with_options(timeout=1, max_retries=0).mcp.status()
        gate.touch()
        sandbox.model.script("Done.")
        with sandbox.client() as client:
            assert client.threads.start().run("Go.").text == "Done."
        assert "weather_today" in sandbox.model.requests[0].tools


def test_a_project_without_mcp_servers_is_not_waited_for(sandbox, model):
    model.script("Done.")
    with sandbox.client(transport=(transport := Recording())) as client:
        client.threads.start().run("Go.")
    assert transport.mcp_requests() <= 1
