"""`client.opencode` on OpenCode 2, and the error for an operation that the connected server lacks."""

import asyncio
import json
import re
from pathlib import Path

import httpx
import pytest
import yaml

from opencorvus import AsyncOpenCorvus, OpenCorvus, UnsupportedError, opencode_types
from opencorvus.errors import BadRequestError, NotFoundError

ROOT = Path(__file__).parents[3]


@pytest.fixture
def project(agent_sandbox):
    return agent_sandbox.project({"a b/page%41.html": "<p>Hello</p>"})


@pytest.fixture
def options(agent_sandbox, project):
    """The options of a client that does not know which server it talks to."""
    server = agent_sandbox.server
    return {"base_url": server.url, "username": server.username, "password": server.password, "directory": project}


@pytest.fixture
def client(options):
    with OpenCorvus(**options) as client:
        yield client


@pytest.mark.quick
@pytest.mark.only("opencode2")
def test_calls_are_about_the_directory_of_the_client(client, project, agent_sandbox):
    api, other = client.opencode, agent_sandbox.project({})
    assert api.location.get().directory == api.session.create().location.directory == str(project)
    assert api.location.get(directory=other).directory == str(other)
    elsewhere = api.session.create(location={"directory": other})
    assert api.session.create(parent_id=elsewhere.id).location.directory == str(other)
    assert api.fs.read("a b/page%41.html") == b"<p>Hello</p>"
    with pytest.raises(ValueError, match="another route"):
        api.fs.read("a/../../info")


@pytest.mark.only("opencode2")
def test_a_list_is_read_page_by_page_in_either_order(client, project):
    made = [client.opencode.session.create(title=str(number)).id for number in range(5)]
    for order, expected in (("asc", made), ("desc", made[::-1])):
        assert [
            each.id for each in client.opencode.session.list.iter(directory=project, limit=2, order=order)
        ] == expected


@pytest.mark.only("opencode2")
def test_an_error_has_the_name_and_the_reason_of_the_server(client):
    with pytest.raises(NotFoundError, match="ses_missing") as caught:
        client.opencode.session.get("ses_missing")
    assert caught.value.name == "SessionNotFoundError"
    with pytest.raises(BadRequestError, match="sessionID"):
        client.opencode.session.get("wrong")
    assert client.opencode.session.get.with_response("ses_missing").status_code == 404


@pytest.mark.only("opencode2")
def test_a_turn_gives_typed_events_and_messages(options, agent_sandbox):
    agent_sandbox.model.script("Hello there.")

    async def main():
        async with AsyncOpenCorvus(**options) as client:
            api = client.opencode
            async with api.event.subscribe(types=["session.text.ended", "session.renamed"]) as events:
                assert isinstance(await anext(events), opencode_types.EventServerConnected)
                session = await api.session.create(title="Greeting")
                await api.session.prompt(session.id, text="Say hello.")
                event = await anext(events)
            assert isinstance(event, opencode_types.EventSessionTextEnded)
            assert (event.data.session_id, event.data.text) == (session.id, "Hello there.")
            await api.experimental.session.wait(session.id)
            kinds = [each.type async for each in api.session.message.list.iter(session.id, limit=1, order="asc")]
            assert kinds == ["user", "assistant", "idle"]
            async with api.experimental.session.log(session.id) as log:
                assert [entry.type async for entry in log][-1] == "log.synced"

    asyncio.run(main())


@pytest.mark.only("opencode2")
def test_a_websocket_operation_gives_its_address(client, project):
    address = httpx.URL(client.opencode.experimental.mcp.client(name="a b"))
    assert (address.scheme, address.path) == ("ws", "/api/experimental/client-mcp")
    assert dict(address.params) == {"location[directory]": str(project), "name": "a b"}


@pytest.mark.only("opencode2")
@pytest.mark.parametrize(
    "call",
    [
        lambda client: client.session.list(),
        lambda client: client.session.abort("ses_a"),
        lambda client: client.global_.health.with_response(),
        lambda client: next(iter(client.event.subscribe())),
    ],
    ids=["get", "post", "with_response", "stream"],
)
def test_opencode_2_lacks_the_operations_of_opencorvus(client, call):
    for _ in ("before the server is known", "afterwards"):
        with pytest.raises(UnsupportedError, match=r"the server is OpenCode 2\.\d+.*client\.opencode"):
            call(client)


@pytest.mark.only("opencode1", "opencorvus")
def test_other_servers_lack_the_operations_of_opencode_2(client, line):
    name = "OpenCorvus" if line == "opencorvus" else "OpenCode 1"
    for call in (
        client.opencode.session.create,
        lambda: list(client.opencode.session.list.iter()),
        lambda: next(iter(client.opencode.event.subscribe())),
        lambda: client.opencode.pty.connect("pty_a"),
    ):
        with pytest.raises(UnsupportedError, match=rf"Cannot call opencode\..*the server is {name}.*needs OpenCode 2"):
            call()
    assert client.session.list() == []


@pytest.mark.only("opencode1")
def test_the_list_of_operations_says_which_ones_opencode_1_has(client):
    def operations(document):
        return {
            (method, re.sub(r"\{\w+\}", "{}", path)): operation["operationId"]
            for path, item in document["paths"].items()
            for method, operation in item.items()
        }

    ours, served = (
        operations(json.loads((ROOT / "openapi.json").read_bytes())),
        operations(client.request("GET", "/doc")),
    )
    listed = yaml.safe_load((ROOT / "scripts/generator/opencode1.yaml").read_bytes())
    assert sorted(ours[route] for route in ours.keys() & served.keys()) == listed
