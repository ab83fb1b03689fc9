import asyncio
from dataclasses import replace
from pathlib import Path

import pytest

from opencorvus import BadRequestError, ConflictError, SquadValidationError, UnsupportedError
from opencorvus.squads import load_package, write_package
from tests.unit.squads.server_rules import RULES, bakery, skilled

corvus = pytest.mark.only("opencorvus")


@corvus
def test_the_server_agrees_with_check(client, tmp_path):
    def accepts(name):
        folder = write_package(tmp_path / name, RULES[name][0]).directory
        try:
            return bool(client.expert_squad.validate_folder(source_directory=str(folder)))
        except BadRequestError:
            return False

    assert {name: accepts(name) for name in RULES} == {name: place is None for name, (_, place) in RULES.items()}


@corvus
def test_install_replaces_only_when_asked(sandbox, client, project, tmp_path):
    squad = skilled({"skills/knead/crème.md": "Cream."})
    first = client.squads.install(squad)
    assert (first.operation, first.id) == ("installed", "bakery")
    assert Path(first.directory) == project / ".opencorvus/expert-squads/local/bakery"
    assert (Path(first.directory) / "skills/knead/crème.md").read_text() == "Cream."

    folder = write_package(tmp_path / "edited", squad).directory
    manifest = folder / "expert-squad.jsonc"
    manifest.write_bytes(b"\xef\xbb\xbf// Mine\r\n" + manifest.read_bytes())
    assert client.squads.install(folder) == replace(first, operation="unchanged")

    with pytest.raises(ConflictError, match="replace=True"):
        client.squads.install(bakery())
    assert load_package(first.directory) == load_package(folder)

    async def main():
        async with sandbox.async_client(project) as client:
            return await client.squads.install(bakery().definition, replace=True)

    assert asyncio.run(main()).operation == "replaced"
    assert load_package(first.directory) == bakery().definition


@corvus
def test_the_servers_refusal_is_a_diagnostic(client):
    with pytest.raises(SquadValidationError, match='unknown built-in tool "nope"'):
        client.squads.install(bakery(built_in_tool_ids=["nope"]))


@corvus
def test_a_local_server_takes_a_package_too_large_for_an_archive(client):
    installed = client.squads.install(skilled({"skills/knead/film": bytes(5 * 2**20)}))
    assert (Path(installed.directory) / "skills/knead/film").stat().st_size == 5 * 2**20


@pytest.mark.only("opencode")
def test_opencode_has_no_squads(client):
    with pytest.raises(UnsupportedError, match="need OpenCorvus"):
        client.squads.install(bakery())
