"""Replies and events of OpenCode 2 against its contract."""

import re
from contextlib import closing

import pytest

from tests.contract.document import OPENCODE_CONTRACT, OPENCODE_ROUTES, with_other_fields
from tests.contract.opencode_inputs import requests_of
from tests.contract.probe import EXAMPLES, OPENCODE_LISTS, SEED, is_stream, listed, unexplained

pytestmark = pytest.mark.only("opencode2")

OPERATIONS = [
    pytest.param(id, marks=[pytest.mark.ripgrep] if id == "fs.find" else [])
    for id in OPENCODE_LISTS["allowed"]
    if not is_stream(id, OPENCODE_ROUTES)
]


@pytest.mark.parametrize("id", OPERATIONS)
def test_replies_fit_the_contract(world, id):
    sent = []
    for request in requests_of(world, id, EXAMPLES, SEED):
        response = world.probe.send(id, **request)
        sent.append(f"{request} gave {response.status_code}: {response.text[:200]}")
    assert unexplained(world, id) == [], "\n".join(sent)
    succeeded = min(world.probe.statuses[id]) < 300
    assert succeeded == (not listed("no_success", world.kind, id)), "\n".join(sent)


def _change_everything(world):
    """Cause as many kinds of event as the scripted model allows. The last is the deletion of the returned session."""
    call = world.probe.value
    world.fill(path := world.new_session())
    call("session.update", path, body={"title": "New", "metadata": {"a": 1}, "permissions": [], "archived": True})
    call("session.update", path, body={"archived": False})
    call("session.view", path, body={"idle": call("session.get", path)["time"]["idle"]})
    call("session.switchAgent", path, body={"agent": "plan"})
    call("session.switchModel", path, body={"model": {"providerID": "scripted", "id": "small"}})
    call("session.shell", path, body={"command": "echo hi"})
    call("session.fork", path, body={})
    call("session.form.reply", world.new_form(), body={"answer": {"colour": "red"}})
    call("session.form.cancel", world.new_form())
    call("session.inbox.cancel", world.new_inbox_item())
    call("session.revert.clear", world.new_revert())
    call("session.revert.commit", world.new_revert())
    call("shell.remove", world.new_shell())
    call("session.remove", path)
    return path["sessionID"]


def test_events_fit_the_contract(world):
    with world.probe.send("event.subscribe") as response:
        last = _change_everything(world)
        events = world.probe.read_events(
            "event.subscribe", response, lambda event: event["type"] == "session.deleted" and last in str(event)
        )
    assert unexplained(world, "event.subscribe") == []
    kinds = {event["type"] for event in events}
    assert len(kinds) >= 45, sorted(kinds)
    assert {"session.text.delta", "session.tool.failed", "permission.asked", "session.compaction.ended"} <= kinds


def test_the_log_fits_the_contract(world):
    id = "experimental.session.log"
    with world.probe.send(id, world.session) as response:
        events = world.probe.read_events(id, response, lambda event: False)
    assert (events[-1]["type"], unexplained(world, id)) == ("log.synced", [])


def test_replies_to_the_seeding_fit_the_contract(world):
    """Scripted prompts and the like, which are never generated."""
    assert world.session and world.new_schedule() and world.new_shell()
    seeding = world.probe.statuses.keys() - OPENCODE_LISTS["allowed"]
    assert "session.prompt" in seeding
    assert {id: found for id in seeding if (found := unexplained(world, id))} == {}


def test_a_wrong_contract_fails_on_replies_and_events(world):
    schemas = (contract := with_other_fields(True, OPENCODE_CONTRACT))["components"]["schemas"]
    schemas["SessionInfo"]["properties"]["title"] = {"type": "integer"}
    schemas["EventSessionCreatedData"]["required"].append("colour")
    with closing(world.probe.with_contract(contract)) as probe, probe.send("event.subscribe") as response:
        probe.send("session.get", world.new_session())
        probe.read_events("event.subscribe", response, lambda event: event["type"] == "session.created")
    assert re.search('title: .* is not of type "integer"', str(probe.findings["session.get"]))
    assert '"colour" is a required property' in str(probe.findings["event.subscribe"])
