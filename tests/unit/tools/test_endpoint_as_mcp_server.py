"""The SDK's tool endpoint, added to a real server as an ordinary MCP server."""

from contextlib import closing

import pytest

from opencorvus import UnsupportedError, tool
from opencorvus.tools._execute import Calls
from opencorvus.tools._host.mcp_protocol import Offer
from opencorvus.tools._host.mcp_server import Endpoint
from tests.live.threads.test_settings import add, ask
from tests.support.runs import eventually


def test_a_tool_of_an_mcp_server_can_be_allowed(sandbox, model, line):
    with closing(Endpoint()) as shop, sandbox.client() as client:
        shop.entries["mcp"] = lambda: dict.fromkeys(("add", "refund"), Offer(tool(add), Calls(is_async=False)))
        config = {"type": "remote", "url": f"{shop.url}/mcp", "oauth": False}
        config["headers"] = {"Authorization": f"Bearer {shop.secret}"}
        if line == "opencode2":
            client.request("PUT", "/api/experimental/mcp/my-shop", json={"config": config | {"codemode": False}})
            # The server reads a new entry's tools a moment later, and does not say when it has.
            eventually(lambda: "my-shop_add" in ask(model, client.threads.start()).tools)
        else:
            config["transport"] = "streamable-http"
            client.request("POST", "/mcp", json={"name": "my-shop", "config": config})
        assert ask(model, client.threads.start(allowed_tools=["my-shop_add"])).tools == ["my-shop_add"]
        with pytest.raises(UnsupportedError, match="has no tool"):
            client.threads.start(allowed_tools=["my-shop_*"])
