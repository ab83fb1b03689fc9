import asyncio
from dataclasses import replace
from pathlib import Path

import httpx
import pytest

from opencorvus import BadRequestError, ConflictError, OpenCorvus, SquadValidationError, UnsupportedError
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


def test_install_replaces_only_when_asked(tape, tmp_path):
    project, squad = tape.project(), skilled({"skills/knead/crème.md": "Cream."})
    folder = write_package(tmp_path / "edited", squad).directory
    manifest = folder / "expert-squad.jsonc"
    manifest.write_bytes(b"\xef\xbb\xbf// Mine\r\n" + manifest.read_bytes())
    with tape.client(project) as client:
        first = client.squads.install(squad)
        assert (first.operation, first.id) == ("installed", "bakery")
        assert Path(first.directory) == project / ".opencorvus/expert-squads/local/bakery"
        assert client.squads.install(folder) == replace(first, operation="unchanged")
        with pytest.raises(ConflictError, match="replace=True"):
            client.squads.install(bakery())
    if tape.live:
        assert (Path(first.directory) / "skills/knead/crème.md").read_text("utf-8") == "Cream."
        assert load_package(first.directory) == load_package(folder)

    async def main():
        async with tape.async_client(project) as client:
            return await client.squads.install(bakery().definition, replace=True)

    assert asyncio.run(main()).operation == "replaced"
    if tape.live:
        assert load_package(first.directory) == bakery().definition


def test_the_servers_refusal_is_a_diagnostic(tape):
    with tape.client() as client, pytest.raises(SquadValidationError, match='unknown built-in tool "nope"'):
        client.squads.install(bakery(built_in_tool_ids=["nope"]))


@corvus
def test_a_global_squad_serves_every_project(sandbox, client, project):
    installed = client.squads.install(replace(bakery(), id="mill"), scope="global")
    assert not Path(installed.directory).is_relative_to(project)
    with sandbox.client() as other:
        assert "mill" in [entry.id for entry in other.expert_squad.search(query="mill").entries]


@corvus
def test_a_remote_server_gets_an_archive_up_to_its_limits(server, project):
    class Tunnel(httpx.HTTPTransport):
        def handle_request(self, request):
            url = httpx.URL(server.url)
            request.url = request.url.copy_with(scheme=url.scheme, host=url.host, port=url.port)
            return super().handle_request(request)

    films = {f"skills/knead/film{number}": bytes(4 * 2**20 - 4096) for number in range(4)}
    access = {"password": server.password, "directory": project, "transport": Tunnel(), "timeout": 120}
    with OpenCorvus("https://agents.invalid", **access) as client:
        with pytest.raises(UnsupportedError, match="4 MiB a file"):
            client.squads.install(skilled({"skills/knead/film": bytes(5 * 2**20)}))
        installed = client.squads.install(skilled(films))
    assert load_package(installed.directory) == skilled(films).definition


@corvus
def test_a_local_server_takes_a_package_too_large_for_an_archive(client):
    installed = client.squads.install(skilled({"skills/knead/film": bytes(5 * 2**20)}))
    assert (Path(installed.directory) / "skills/knead/film").stat().st_size == 5 * 2**20


@pytest.mark.only("opencode")
def test_opencode_has_no_squads(client):
    with pytest.raises(UnsupportedError, match="need OpenCorvus"):
        client.squads.install(bakery())
