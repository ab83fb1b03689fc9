"""Replies of OpenCorvus and of OpenCode 1 against OpenCorvus's contract."""

import json
import re
from contextlib import closing

import pytest

from tests.contract.document import with_other_fields
from tests.contract.inputs import requests_of
from tests.contract.probe import EXAMPLES, LISTS, SEED, is_stream, listed, unexplained
from tests.support.cassette import HAS_OPENCORVUS

pytestmark = pytest.mark.only("opencode1", "opencorvus")

# OpenCode's other events have shapes of their own, which its backend reads.
OPENCODE_EVENTS = re.compile(r"message\..*|todo\.updated|server\.connected|session\.(created|updated|error)")


def operations():
    # Once a mission has been deleted, OpenCorvus gives 404 for its lists of missions and of work.
    for id in sorted(LISTS["allowed"], key=lambda id: id == "mission.delete"):
        marks = [pytest.mark.ripgrep] if id.startswith("find.") else []
        if id in LISTS["opencode"]:
            yield pytest.param(id, marks=marks)
        elif HAS_OPENCORVUS:
            yield pytest.param(id, marks=[*marks, pytest.mark.only("opencorvus")])


def provoke(world, id, session):
    """Make a stream's events happen, and give the test for the last of them."""
    if id == "task.events":  # it replays a finished task
        return lambda event: event["type"] == "task.connected"
    if id == "workLedger.events":
        world.new_task()
        mission = world.new_mission()
        return lambda event: mission in json.dumps(event) or "heartbeat" in event["type"]
    world.fill(session)
    world.new_question()
    world.settle()
    if (id, world.kind) == ("global.event", "opencorvus"):
        world.new_task()
    mark = world.mark(session)
    return lambda event: mark in json.dumps(event)


def follow(world, id, probe):
    session = world.new_session()
    path = {"sessionID": session} if id == "session.events" else requests_of(world, id, 1, SEED)[0]["path"]
    with probe.send(id, path) as response:
        if response.ok:

            def wanted(event):
                return world.kind == "opencorvus" or OPENCODE_EVENTS.fullmatch(event.get("payload", event)["type"])

            probe.read_events(id, response, provoke(world, id, session), wanted)


@pytest.mark.parametrize("id", list(operations()))
def test_replies_fit_the_contract(world, id):
    sent = []
    if is_stream(id):
        follow(world, id, world.probe)
    else:
        for request in requests_of(world, id, EXAMPLES, SEED):
            response = world.probe.send(id, **request)
            sent.append(f"{request} gave {response.status_code}: {response.text[:200]}")
    assert unexplained(world, id) == [], "\n".join(sent)
    succeeded = min(world.probe.statuses[id]) < 300
    assert succeeded == (not listed("no_success", world.kind, id)), "\n".join(sent)


def test_replies_to_the_seeding_fit_the_contract(world):
    """Scripted prompts and the like, which are never generated."""
    assert world.session
    seeding = [id for id in list(world.probe.findings) if id not in LISTS[world.kind.replace("opencorvus", "allowed")]]
    if world.kind == "opencode":  # where permissions and questions have other shapes
        seeding = ["session.prompt"]
    assert "session.prompt" in world.probe.statuses
    assert {id: found for id in seeding if (found := unexplained(world, id))} == {}


def _wrong_type(contract):
    contract["components"]["schemas"]["Session"]["properties"]["title"] = {"type": "integer"}


def _field_that_is_never_sent(contract):
    contract["components"]["schemas"]["Session"]["required"].append("colour")


def _undeclared_field(contract):
    session = contract["components"]["schemas"]["Session"]
    session["additionalProperties"] = False
    del session["properties"]["title"]
    session["required"].remove("title")


def _undeclared_status(contract):
    del contract["paths"]["/session/{sessionID}"]["get"]["responses"]["404"]


def _wrong_content_type(contract):
    content = contract["paths"]["/session/{sessionID}"]["get"]["responses"]["200"]["content"]
    content["text/csv"] = content.pop("application/json")


@pytest.mark.parametrize(
    ("spoil", "finding"),
    [
        (_wrong_type, 'title: .* is not of type "integer"'),
        (_field_that_is_never_sent, '"colour" is a required property'),
        (_undeclared_field, "'title'.* unexpected"),
        (_undeclared_status, "Undocumented status code, with status 404"),
        (_wrong_content_type, "Undocumented Content-Type"),
    ],
)
def test_a_wrong_contract_fails(world, spoil, finding):
    spoil(contract := with_other_fields(True))
    with closing(world.probe.with_contract(contract)) as probe:
        for request in requests_of(world, "session.get", 1, SEED):
            probe.send("session.get", **request)
    [found] = probe.findings["session.get"] or [""]
    assert re.search(finding, found)


def test_a_wrong_contract_fails_on_a_stream(world):
    _field_that_is_never_sent(contract := with_other_fields(True))
    with closing(world.probe.with_contract(contract)) as probe, probe.send("event.subscribe") as response:
        session = world.new_session()
        probe.read_events("event.subscribe", response, lambda event: session in json.dumps(event))
    assert any('"colour" is a required property' in found for found in probe.findings["event.subscribe"])
