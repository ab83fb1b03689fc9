"""The SDK's tool endpoint, added to a real server as an ordinary MCP server."""

from contextlib import closing

import pytest

from opencorvus import UnsupportedError, tool
from opencorvus.tools._execute import Calls
from opencorvus.tools._host.mcp_protocol import Offer
from opencorvus.tools._host.mcp_server import Endpoint
from tests.live.threads.test_settings import add, ask


def test_a_tool_of_an_mcp_server_can_be_allowed(sandbox, model):
    with closing(Endpoint()) as shop, sandbox.client() as client:
        shop.entries["mcp"] = lambda: dict.fromkeys(("add", "refund"), Offer(tool(add), Calls(is_async=False)))
        config = {"type": "remote", "transport": "streamable-http", "url": f"{shop.url}/mcp", "oauth": False}
        config["headers"] = {"Authorization": f"Bearer {shop.secret}"}
        client.request("POST", "/mcp", json={"name": "my-shop", "config": config})
        assert ask(model, client.threads.start(allowed_tools=["my-shop_add"])).tools == ["my-shop_add"]
        with pytest.raises(UnsupportedError, match="has no tool"):
            client.threads.start(allowed_tools=["my-shop_*"])
