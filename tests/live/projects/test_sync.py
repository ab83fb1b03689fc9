import asyncio
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from opencorvus import InternalServerError, NetworkError, UnsupportedError
from opencorvus.projects._content import MAX_TEXT, MAX_UPLOAD
from tests.unit.projects.trees import write

corvus = pytest.mark.only("opencorvus")


@pytest.fixture
def local(tmp_path):
    return write(tmp_path / "local", {"a.txt": "one\n"})


def contents(root):
    files = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    others = (".git", ".opencorvus", "README.md")
    return {name: path.read_bytes() for name, path in files.items() if not name.startswith(others)}


def outcome(result):
    return {key: paths for key in ("uploaded", "deleted", "conflicts", "skipped") if (paths := getattr(result, key))}


class Wire(httpx.HTTPTransport):
    """The real connection, which dies for good at a given write: before the server gets it, or before its reply."""

    def __init__(self, dies_at=None, delivered=False):
        super().__init__()
        self.dies_at, self.delivered, self.writes = dies_at, delivered, []

    def handle_request(self, request):
        if len(self.writes) == self.dies_at:
            raise httpx.ConnectError("dead")
        if request.method != "GET":
            self.writes.append(request.url.path)
        if len(self.writes) == self.dies_at:
            if self.delivered:
                super().handle_request(request).read()
            raise httpx.ReadError("dead")
        return super().handle_request(request)


@corvus
def test_every_kind_of_file_arrives_exactly_and_can_be_replaced(client, local, project):
    names = [
        "sp ace.txt",
        "é/日本.md",
        "a%20b#?&+.txt",
        "--output=x",
        "-d/x",
        " ",
        "new\nline",
        "run.sh",
        "d/.DS_Store",
    ]
    files = dict.fromkeys(names, "\ufeff crlf\r\n") | {"empty": "", "d/e/f/logo.png": b"\x89PNG\0\xff"}
    write(local, files)
    assert outcome(client.projects.sync(local)) == {"uploaded": sorted([*files, "a.txt"])}
    assert contents(project) == contents(local)

    (project / "run.sh").chmod(0o755)
    write(local, dict.fromkeys(files, "two") | {"a.txt": b"caf\xe9", "run.sh": ""})
    assert outcome(client.projects.sync(local)) == {"uploaded": sorted([*files, "a.txt"])}
    assert contents(project) == contents(local)
    assert (project / "run.sh").stat().st_mode & 0o777 == 0o755


@corvus
def test_size_limits(client, local, project):
    write(local, {"a.bin": b"\xff" * MAX_UPLOAD, "b.bin": b"\xff" * (MAX_UPLOAD + 1), "c.txt": b"a" * MAX_TEXT})
    result = client.projects.sync(local)
    assert outcome(result) == {"uploaded": ["a.bin", "a.txt", "c.txt"], "skipped": ["b.bin"]}
    assert "too large" in result.reasons["b.bin"]
    assert contents(project) == {name: data for name, data in contents(local).items() if name != "b.bin"}
    write(local, {"a.txt": b"\xff" * (MAX_UPLOAD + 1)})
    assert outcome(client.projects.sync(local, delete=True)) == {"skipped": ["a.txt", "b.bin"]}


@corvus
def test_batches_progress_and_nothing_changed(sandbox, local, project):
    write(local, {f"d/{index}": str(index) for index in range(150)})
    wire, seen = Wire(), []
    with sandbox.client(project, transport=wire) as client:
        assert client.projects.sync_state(local).needed
        first = client.projects.sync(local, on_progress=seen.append)
        assert wire.writes.count("/file/upload") == 3
        hashing, sending = [("hash", n, 151) for n in (0, 100, 151)], [("upload", n, 151) for n in (0, 1, 101, 151)]
        assert seen == hashing + sending
        wire.writes.clear()
        (local / "a.txt").touch()
        second, state = client.projects.sync(local, delete=True), client.projects.sync_state(local)
    assert (outcome(second), wire.writes, state.needed) == ({}, [], False)
    assert first.root_hash == second.root_hash == state.root_hash


@corvus
def test_remote_changes_stay_unless_overwritten(client, local, project):
    write(local, {"b.txt": "one", "c.txt": "one", "doc.pdf": "one", "same": "x", "other": "mine"})
    write(project, {"same": "x", "other": "theirs", "stranger": "x"})
    assert outcome(client.projects.sync(local))["conflicts"] == ["other"]
    write(project, {"a.txt": "agent", "b.txt": "agent"})
    write(local, {"a.txt": "two", "doc.pdf": "two"})
    for name in ("b.txt", "c.txt", "same"):
        (local / name).unlink()
    before = contents(project)
    assert outcome(client.projects.sync(local)) == {"conflicts": ["a.txt", "doc.pdf", "other"]}
    assert contents(project) == before
    assert client.projects.sync_state(local).removed == ["b.txt", "c.txt"]

    result = client.projects.sync(local, delete=True, overwrite=["doc.pdf"])
    assert outcome(result) == {"uploaded": ["doc.pdf"], "deleted": ["c.txt"], "conflicts": ["a.txt", "b.txt", "other"]}
    assert outcome(client.projects.sync(local, delete=True, overwrite=True)) == {
        "uploaded": ["a.txt", "other"],
        "deleted": ["b.txt"],
    }
    assert contents(project) == contents(local) | {"same": b"x", "stranger": b"x"}


@corvus
def test_the_servers_own_lines_are_no_conflict(client, local, project):
    for text in ("\ufeff*.log\r\n*.tmp", "*.bak\n"):
        write(local, {".gitignore": text, ".gitattributes": text})
        result = client.projects.sync(local)
        assert (result.uploaded[:2], result.conflicts) == ([".gitattributes", ".gitignore"], [])
        client.instance.dispose()
        client.file.list(path="")  # opens the project again, so that the server appends
        assert ".opencorvus/.r/" in (project / ".gitignore").read_text()
        assert not client.projects.sync_state(local).needed


@corvus
def test_files_and_folders_trade_places(client, local, project):
    shared = ["mixed", "repo", "pure"]
    write(local, {f"{name}/sub/x": "x" for name in shared} | {"taken": "x"})
    client.projects.sync(local)
    (project / "taken").unlink()
    theirs = {"mixed/sub/theirs": b"y", "repo/.git/HEAD": b"y", "taken/theirs": b"y"}
    write(project, theirs)
    shutil.rmtree(local)
    write(local, dict.fromkeys(shared, "file") | {"a.txt/inner": "x"})
    assert outcome(client.projects.sync(local, overwrite=True)) == {"conflicts": sorted(["a.txt/inner", *shared])}
    result = client.projects.sync(local, delete=True, overwrite=True)
    assert (result.uploaded, result.conflicts) == (["a.txt/inner", "pure"], ["mixed", "repo"])
    assert contents(project) == theirs | {"pure": b"file", "a.txt/inner": b"x"}


@corvus
def test_both_sides_change_during_a_sync(client, local, project):
    write(local, {"d/edited": "one", "d/gone": "x", "d/raced": "mine"})
    write(project, {"d/keep": "x"})

    def meddle(progress):
        if progress == ("upload", 1, 4):
            write(local, {"d/edited": "two"})
            write(project, {"d/raced": "theirs"})
            (local / "d/gone").unlink()

    result = client.projects.sync(local, on_progress=meddle)
    assert outcome(result) == {"uploaded": ["a.txt", "d/edited"], "conflicts": ["d/raced"], "skipped": ["d/gone"]}
    assert contents(project / "d") == {"edited": b"two", "keep": b"x", "raced": b"theirs"}
    assert client.projects.sync_state(local).changed == ["d/raced"]


@corvus
@pytest.mark.parametrize("delivered", [False, True])
@pytest.mark.parametrize("dies_at", range(1, 9))
def test_a_sync_cut_off_at_any_write_loses_nothing_and_resumes(sandbox, client, local, project, dies_at, delivered):
    write(local, {"doc.pdf": b"old", "gone": "x"})
    client.projects.sync(local)
    (local / "gone").unlink()
    write(local, {"a.txt": "two", "doc.pdf": b"new", "d/new.bin": b"\0"})
    options = {"delete": True, "overwrite": ["doc.pdf"]}
    with sandbox.client(project, transport=Wire(dies_at, delivered), max_retries=0) as dying:  # noqa: SIM117
        with pytest.raises(NetworkError):
            dying.projects.sync(local, **options)
    assert contents(project).get("doc.pdf") == b"new" or b"old" in contents(project).values()
    state = client.projects.sync_state(local)
    assert (state.needed, state.interrupted, state.total) == (True, True, 4)
    assert client.projects.sync(local, **options).conflicts == []
    assert contents(project) == contents(local)
    assert not client.projects.sync_state(local).needed


@corvus
@pytest.mark.parametrize("fails_at", [1, 2, 3])
def test_a_failed_replacement_puts_the_old_file_back(sandbox, client, local, project, fails_at):
    client.projects.sync(write(local, {"logo.png": b"old\0"}))
    before = contents(project)

    class Flaky(Wire):
        def handle_request(self, request):
            if request.method != "GET" and len(self.writes) == fails_at - 1:
                self.writes.append("failed")
                return httpx.Response(500)
            return super().handle_request(request)

    with sandbox.client(project, transport=Flaky()) as flaky, pytest.raises(InternalServerError):
        flaky.projects.sync(write(local, {"logo.png": b"new\0"}))
    assert contents(project) == before
    assert outcome(client.projects.sync(local)) == {"uploaded": ["logo.png"]}


KILLED = """
import os, sys, opencorvus
url, password, remote, local = sys.argv[1:]
client = opencorvus.OpenCorvus(base_url=url, password=password, directory=remote)
client.projects.sync(local, on_progress=lambda progress: progress == ("upload", 2, 3) and os._exit(9))
"""


@corvus
def test_a_killed_process_resumes(server, client, local, project):
    write(local, {"b/x.bin": "x", "c/y": "y"})
    assert subprocess.run([sys.executable, "-c", KILLED, server.url, server.password, project, local]).returncode == 9
    state = client.projects.sync_state(local)
    assert (state.interrupted, state.running, state.done, state.total) == (True, False, 2, 3)
    assert outcome(client.projects.sync(local)) == {"uploaded": ["c/y"]}


@corvus
def test_a_cancelled_async_sync_resumes(sandbox, local, project):
    write(local, {"b/x": "x", "c/y": "y"})

    async def main():
        async with sandbox.async_client(project) as client:

            async def cancel(progress):
                if progress == ("upload", 1, 3):
                    assert (await client.projects.sync_state(local)).running
                    task.cancel()

            task = asyncio.create_task(client.projects.sync(local, on_progress=cancel))
            with pytest.raises(asyncio.CancelledError):
                await task
            assert (await client.projects.sync_state(local)).done == 1
            return await client.projects.sync(local)

    assert outcome(asyncio.run(main())) == {"uploaded": ["b/x", "c/y"]}


@corvus
def test_two_syncs_at_once_send_each_file_once(client, local):
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(client.projects.sync, [local, local])
    assert sorted(map(outcome, results), key=len) == [{}, {"uploaded": ["a.txt"]}]


@corvus
def test_invalidate_reset_and_a_wiped_server(client, local, project, state_folder):
    client.projects.sync(write(local, {"longer.txt": "more text"}))
    (project / "a.txt").unlink()
    assert outcome(client.projects.sync(local)) == {}
    client.projects.invalidate(local, "a.txt")
    client.projects.invalidate(local, local / "longer.txt")
    assert outcome(client.projects.sync(local)) == {"uploaded": ["a.txt", "longer.txt"]}
    with pytest.raises(ValueError, match="typo"):
        client.projects.invalidate(local, "typo")

    for name in contents(local):
        (project / name).unlink()
    assert client.projects.sync_state(local).needed
    assert outcome(client.projects.sync(local)) == {"uploaded": ["a.txt", "longer.txt"]}

    (file,) = state_folder.glob("*.json")
    file.write_text('{"version": 2}')
    with pytest.raises(UnsupportedError, match="version 2"):
        client.projects.sync(local)
    assert file.read_text() == '{"version": 2}'
    client.projects.reset(local)
    (project / "a.txt").unlink()
    assert outcome(client.projects.sync(local)) == {"uploaded": ["a.txt"]}


@corvus
def test_a_wrong_folder_is_refused(client, local, project):
    client.projects.sync(local)
    shutil.rmtree(local)
    with pytest.raises(NotADirectoryError):
        client.projects.sync(local, delete=True)
    with pytest.raises(ValueError, match="into itself"):
        client.projects.sync(project)
    assert list(contents(project)) == ["a.txt"]


@pytest.mark.only("opencode")
def test_opencode_cannot_sync(client, local):
    for method in (client.projects.sync, client.projects.sync_state, client.projects.reset):
        with pytest.raises(UnsupportedError, match="needs OpenCorvus"):
            method(local)
