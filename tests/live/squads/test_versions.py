"""`install` sends the version of the manifest that the server takes."""

from dataclasses import replace

import pytest

from opencorvus import ConflictError, SquadValidationError, UnsupportedError
from opencorvus.squads import Agent, Skill, Squad, Step, Workflow, convert_package, load_package
from tests.support.cassette import later  # noqa: F401

SQUAD = Squad(
    "bakery",
    summary="Bakes.",
    version="2026.01.15.1",
    agents=[Agent("baker", tools=["read"], skills=[Skill("knead", "Knead dough.", "Knead.")])],
    workflows=[Workflow("day", [Step("mix", "baker"), Step("bake", "baker", after=["mix"])])],
)


def with_the_refusal(entry):
    """A recording omits long texts. This is the part of the server's refusal that matters."""
    if entry.get("status") == 400:
        entry["json"]["data"]["message"] = '[{"path": ["schema_version"], "message": "Invalid input: expected 1"}]'
    return entry


def test_an_earlier_server_gets_version_1(tape):
    tape.edit = with_the_refusal
    with tape.client() as client:
        installed = client.squads.install(convert_package(SQUAD))
        looping = replace(SQUAD, workflows=[replace(SQUAD.workflows[0], strategy="loop")])
        with pytest.raises(UnsupportedError, match=r"(?s)only version 1 .*day\.strategy"):
            client.squads.install(looping, replace=True)
    assert installed.operation == "installed"
    if tape.live:
        assert load_package(installed.directory) == SQUAD.definition


def test_a_later_server_gets_version_2(later):  # noqa: F811
    with later.client() as client:
        installed = client.squads.install(SQUAD)
        assert installed.operation == "installed"
        if later.live:
            assert load_package(installed.directory) == SQUAD.definition
        assert client.squads.install(replace(SQUAD, schema_version=2)) == replace(installed, operation="unchanged")
        with pytest.raises(ConflictError, match="replace=True"):
            client.squads.install(replace(SQUAD, summary="Bakes less."))
        assert client.squads.install(replace(SQUAD, summary="Bakes more."), replace=True).operation == "replaced"
        with pytest.raises(SquadValidationError, match='unknown built-in tool "nope"'):
            client.squads.install(replace(SQUAD, agents=[Agent("baker", tools=["nope"])]))
