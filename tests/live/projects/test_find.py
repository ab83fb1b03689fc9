import asyncio

import pytest

from opencorvus import BadRequestError, OpenCorvus, UnsupportedError
from opencorvus.projects import SearchHit, SearchResult
from tests.support.cassette import TAPES


@pytest.fixture
def stranger(server, project):
    """A client that does not know that the server shares its disk."""
    with OpenCorvus(base_url=server.url, password=server.password, kind=server.kind, directory=project) as client:
        yield client


def test_open_finds_or_creates(client, stranger, project, tmp_path, line):
    current = client.opencode.location.get().project if line == "opencode2" else client.project.current()
    assert client.projects.open(project).id == stranger.projects.open(project).id == current.id
    assert client.projects.open(tmp_path / "a/b").id == client.projects.open(tmp_path / "a/b").id
    assert (tmp_path / "a/b").is_dir()


@pytest.mark.parametrize("tape", TAPES, indirect=True)
def test_opencorvus_creates_a_directory_on_its_own_disk(tape, tmp_path):
    with tape.client(own_server=False) as client:
        made = client.projects.open(tmp_path / "new one")
        assert made.worktree == str(tmp_path / "new one")
        assert client.projects.open(tmp_path / "new one").id == made.id
        known = {project.id for project in client.project.list()}
        with pytest.raises(BadRequestError, match="parent is not an existing directory"):
            client.projects.open(tmp_path / "no/parent")
        assert {project.id for project in client.project.list()} == known


@pytest.mark.only("opencode")
def test_opencode_cannot_create_one(stranger, tmp_path):
    with pytest.raises(UnsupportedError, match="creates a directory"):
        stranger.projects.open(tmp_path / "new")


@pytest.mark.ripgrep
def test_search(sandbox, line):
    files = {"src/oven.py": "x\r\n  -heat(a.b) + 1\r\n-heat(aXb)\n", "many.txt": "row\n" * 120}
    project = sandbox.project(files | {f"data/item{index}.csv": "" for index in range(210)})
    with sandbox.client(project) as client:
        search = client.projects.search
        assert search("-heat(a.b) + 1") == SearchResult([SearchHit("src/oven.py", 2, "  -heat(a.b) + 1")], False)
        assert [hit.line for hit in search(r"heat\(a.b", regex=True).hits] == [2, 3]
        assert search("absent") == SearchResult([], False)
        assert (len(search("row").hits), search("row").truncated) == (100 if line == "opencode2" else 10, True)
        assert search("oven.py", kind="files") == SearchResult([SearchHit("src/oven.py")], False)
        assert search("item", kind="files").truncated

    async def main():
        async with sandbox.async_client(project) as client:
            return await client.projects.search("aXb")

    assert asyncio.run(main()).hits == [SearchHit("src/oven.py", 3, "-heat(aXb)")]


@pytest.mark.parametrize("tape", TAPES, indirect=True)
def test_opencorvus_cuts_each_files_hits_apart(tape):
    files = {"a.txt": "row\n" * 9, "b.txt": "row\n" * 9, "c.txt": "cell\n" * 11}
    with tape.client(tape.project(files)) as client:
        rows, cells = client.projects.search("row"), client.projects.search("cell")
        assert (len(rows.hits), rows.truncated, len(cells.hits), cells.truncated) == (18, False, 10, True)
        assert client.projects.search("b.txt", kind="files").hits[0] == SearchHit("b.txt")


@pytest.mark.parametrize(
    ("query", "options", "error"),
    [
        ("", {}, ValueError),
        ("two\nlines", {}, ValueError),
        ("x", {"kind": "symbols"}, ValueError),
        ("x", {"kind": "files", "regex": True}, UnsupportedError),
    ],
)
def test_a_search_that_the_server_cannot_do_is_refused(client, query, options, error):
    with pytest.raises(error):
        client.projects.search(query, **options)
