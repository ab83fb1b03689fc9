import asyncio
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from opencorvus import InternalServerError, NetworkError, OpenCorvus, StoredDataError, UnsupportedError
from tests.support.servers import access_to
from tests.support.synced import both_servers, contents, file_routes, outcome
from tests.unit.projects.trees import write

corvus = pytest.mark.only("opencorvus")


class Wire:
    """Notes each write, and lets `fault(send)` stand in for the one numbered `at`, or for all from there on."""

    def __init__(self):
        self.arm()

    def arm(self, fault=None, at=None, for_good=False):
        self.writes, self.fault, self.at, self.for_good = [], fault, at, for_good

    def carry(self, request, send):
        if self.for_good and len(self.writes) == self.at:
            raise httpx.ConnectError("dead")
        if request.method == "GET":
            return send()
        self.writes.append(request.url.path)
        return self.fault(send) if len(self.writes) == self.at else send()


@pytest.fixture
def wire(monkeypatch):
    wire, send = Wire(), httpx.Client.send
    monkeypatch.setattr(
        httpx.Client, "send", lambda http, request, **how: wire.carry(request, lambda: send(http, request, **how))
    )
    return wire


def test_every_kind_of_file_arrives_exactly_and_can_be_replaced(projects, local, remote):
    names = [
        "sp ace.txt",
        "é/日本.md",
        "a%20b#?&+.txt",
        "--output=x",
        "-d/x",
        " ",
        "new\nline",
        "d/.DS_Store",
    ]
    files = dict.fromkeys(names, "\ufeff crlf\r\n") | {"empty": "", "d/e/f/logo.png": b"\x89PNG\0\xff"}
    write(local, files)
    assert outcome(projects.sync(local)) == {"uploaded": sorted([*files, "a.txt"])}
    remote.check(contents(local))

    write(local, dict.fromkeys(files, "two") | {"a.txt": b"caf\xe9"})
    assert outcome(projects.sync(local)) == {"uploaded": sorted([*files, "a.txt"])}
    remote.check(contents(local))


@both_servers
def test_a_text_file_keeps_its_mode(client, local, project):
    client.projects.sync(local)
    (project / "a.txt").chmod(0o755)
    assert client.projects.sync(write(local, {"a.txt": ""})).uploaded == ["a.txt"]
    assert ((project / "a.txt").stat().st_mode & 0o777, contents(project)) == (0o755, {"a.txt": b""})


@file_routes
def test_bytes_that_the_server_garbles_cannot_be_read_back(projects, local, remote):
    projects.sync(write(local, {"table.qqq": b"\xff\xfe", "marked.qqq": "\ufffd"}))
    result = projects.sync(write(local, {"table.qqq": b"\xfe\xff", "marked.qqq": "\ufffd!"}))
    assert outcome(result) == {"uploaded": ["marked.qqq"], "conflicts": ["table.qqq"]}
    assert "cannot read its copy back" in result.reasons["table.qqq"]
    assert outcome(projects.sync(local, overwrite=True)) == {"uploaded": ["table.qqq"]}
    remote.check(contents(local))


@both_servers
def test_size_limits(client, local, project):
    max_upload, max_text = 4000 * 1024, 20 * 1024 * 1024
    write(local, {"a.bin": b"\xff" * max_upload, "b.bin": b"\xff" * (max_upload + 1), "c.txt": b"a" * max_text})
    result = client.projects.sync(local)
    assert outcome(result) == {"uploaded": ["a.bin", "a.txt", "c.txt"], "skipped": ["b.bin"]}
    assert "too large" in result.reasons["b.bin"]
    assert contents(project) == {name: data for name, data in contents(local).items() if name != "b.bin"}
    write(local, {"a.txt": b"\xff" * (max_upload + 1)})
    assert outcome(client.projects.sync(local, delete=True)) == {"skipped": ["a.txt", "b.bin"]}


@file_routes
def test_batches_progress_and_nothing_changed(projects, wire, local):
    write(local, {f"d/{index}": str(index) for index in range(150)})
    seen = []
    assert projects.sync_state(local).needed
    first = projects.sync(local, on_progress=seen.append)
    assert wire.writes.count("/file/upload") == 3
    assert seen == [("hash", n, 151) for n in (0, 100, 151)] + [("upload", n, 151) for n in (0, 1, 101, 151)]
    wire.arm()
    (local / "a.txt").touch()
    second, state = projects.sync(local, delete=True), projects.sync_state(local)
    assert (outcome(second), wire.writes, state.needed) == ({}, [], False)
    assert first.root_hash == second.root_hash == state.root_hash


def test_remote_changes_stay_unless_overwritten(projects, local, remote, request):
    write(local, {"b.txt": "one", "c.txt": "one", "doc.pdf": "one", "same": "x", "other": "mine"})
    remote.write({"same": "x", "other": "theirs", "stranger": "x"})
    assert outcome(projects.sync(local))["conflicts"] == ["other"]
    remote.write({"a.txt": "agent", "b.txt": "agent"})
    if request.node.callspec.id == "opencode2":  # It can read a PDF back, so only a changed one is a conflict.
        remote.write({"doc.pdf": "agent"})
    write(local, {"a.txt": "two", "doc.pdf": "two"})
    for name in ("b.txt", "c.txt", "same"):
        (local / name).unlink()
    before = contents(remote.path)
    assert outcome(projects.sync(local)) == {"conflicts": ["a.txt", "doc.pdf", "other"]}
    remote.check(before)
    assert projects.sync_state(local).removed == ["b.txt", "c.txt"]

    result = projects.sync(local, delete=True, overwrite=["doc.pdf"])
    assert outcome(result) == {"uploaded": ["doc.pdf"], "deleted": ["c.txt"], "conflicts": ["a.txt", "b.txt", "other"]}
    assert outcome(projects.sync(local, delete=True, overwrite=True)) == {
        "uploaded": ["a.txt", "other"],
        "deleted": ["b.txt"],
    }
    remote.check(contents(local) | {"same": b"x", "stranger": b"x"})


@corvus
def test_the_servers_own_lines_are_no_conflict(client, server, local, project):
    for text in ("\ufeff*.log\r\n*.tmp", "*.bak\n"):
        write(local, {".gitignore": text, ".gitattributes": text})
        result = client.projects.sync(local)
        assert (result.uploaded[:2], result.conflicts) == ([".gitattributes", ".gitignore"], [])
        client.instance.dispose()
        client.file.list(path="")  # The server appends when it opens the project, and its own client undoes that.
        assert (project / ".gitignore").read_bytes() == text.encode()
        with OpenCorvus(**access_to(server, project)) as stranger:
            stranger.instance.dispose()
            stranger.file.list(path="")
        assert ".opencorvus/.r/" in (project / ".gitignore").read_text()
        assert not client.projects.sync_state(local).needed


def test_files_and_folders_trade_places(projects, local, remote):
    shared = ["mixed", "repo", "pure"]
    write(local, {f"{name}/sub/x": "x" for name in shared} | {"taken": "x"})
    projects.sync(local)
    remote.remove("taken")
    theirs = {"mixed/sub/theirs": b"y", "repo/.git/HEAD": b"y", "taken/theirs": b"y"}
    remote.write(theirs)
    shutil.rmtree(local)
    write(local, dict.fromkeys(shared, "file") | {"a.txt/inner": "x"})
    assert outcome(projects.sync(local, overwrite=True)) == {"conflicts": sorted(["a.txt/inner", *shared])}
    result = projects.sync(local, delete=True, overwrite=True)
    assert (result.uploaded, result.conflicts) == (["a.txt/inner", "pure"], ["mixed", "repo"])
    remote.check(theirs | {"pure": b"file", "a.txt/inner": b"x"})


@file_routes
def test_both_sides_change_during_a_sync(projects, local, remote):
    write(local, {"d/edited": "one", "d/gone": "x", "d/raced": "mine"})
    remote.write({"d/keep": "x"})

    def meddle(progress):
        if progress == ("upload", 1, 4):
            write(local, {"d/edited": "two"})
            remote.write({"d/raced": "theirs"})
            (local / "d/gone").unlink()

    result = projects.sync(local, on_progress=meddle)
    assert outcome(result) == {"uploaded": ["a.txt", "d/edited"], "conflicts": ["d/raced"], "skipped": ["d/gone"]}
    remote.check({"a.txt": b"one\n", "d/edited": b"two", "d/keep": b"x", "d/raced": b"theirs"})
    assert projects.sync_state(local).changed == ["d/raced"]


@pytest.mark.parametrize("delivered", [False, True])
@pytest.mark.parametrize("dies_at", range(1, 9))
@file_routes
def test_a_sync_cut_off_at_any_write_resumes(projects, wire, local, remote, dies_at, delivered):
    def die(send):
        if delivered:
            send().read()
        raise httpx.ReadError("dead")

    projects.sync(write(local, {"doc.pdf": b"old", "gone": "x"}))
    (local / "gone").unlink()
    write(local, {"a.txt": "two", "doc.pdf": b"new", "d/new.bin": b"\0", "d/new.qqq": b"\xff"})
    options = {"delete": True, "overwrite": ["doc.pdf"]}
    wire.arm(die, dies_at, for_good=True)
    with pytest.raises(NetworkError):
        projects.sync(local, **options)
    wire.arm()
    if remote.tape.live:
        assert contents(remote.path).get("doc.pdf") == b"new" or b"old" in contents(remote.path).values()
    state = projects.sync_state(local)
    assert (state.needed, state.interrupted, state.total) == (True, True, 5)
    assert projects.sync(local, **options).conflicts == []
    remote.check(contents(local))
    assert not projects.sync_state(local).needed


@pytest.mark.only("opencode2")
@pytest.mark.parametrize("delivered", [False, True])
def test_a_sync_by_scripts_that_is_cut_off_at_any_write_resumes(server, wire, local, project, delivered):
    def die(send):
        if delivered:
            send().read()
        raise httpx.ReadError("dead")

    with OpenCorvus(**access_to(server, project), max_retries=0) as client:
        client.projects.sync(write(local, {"gone": "x"}))
        (local / "gone").unlink()
        for dies_at in range(1, 17, 2):
            write(local, {"a.txt": str(dies_at), f"d{dies_at}/new.bin": b"\xff"})
            wire.arm(die, dies_at, for_good=True)
            with suppress(NetworkError):  # A failure to tidy up is no error.
                client.projects.sync(local, delete=True)
            assert len(wire.writes) == dies_at
            wire.arm()
            assert client.projects.sync(local, delete=True).conflicts == []
            assert contents(project) == contents(local)
            shutil.rmtree(local / f"d{dies_at}")


@pytest.mark.only("opencode2")
def test_a_file_that_vanishes_just_before_its_deletion_is_no_conflict(server, wire, local, project):
    def vanish(send):
        (project / "gone").unlink()
        return send()

    with OpenCorvus(**access_to(server, project)) as client:
        client.projects.sync(write(local, {"gone": "x"}))
        (local / "gone").unlink()
        wire.arm(vanish, 1)
        assert outcome(client.projects.sync(local, delete=True)) == {"deleted": ["gone"]}


@pytest.mark.parametrize("fails_at", [1, 2, 3])
@file_routes
def test_a_failed_replacement_puts_the_old_file_back(projects, wire, local, remote, fails_at):
    projects.sync(write(local, {"logo.png": b"old\0"}))
    before = contents(local)
    wire.arm(lambda send: httpx.Response(500, request=httpx.Request("POST", "http://localhost")), fails_at)
    with pytest.raises(InternalServerError):
        projects.sync(write(local, {"logo.png": b"new\0"}))
    remote.check(before)
    assert outcome(projects.sync(local)) == {"uploaded": ["logo.png"]}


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


@file_routes
def test_a_cancelled_async_sync_resumes(tape, local):
    write(local, {"b/x": "x", "c/y": "y"})

    async def main():
        async with tape.async_client() as client:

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


def test_two_syncs_at_once_send_each_file_once(projects, local):
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(projects.sync, [local, local])
    assert sorted(map(outcome, results), key=len) == [{}, {"uploaded": ["a.txt"]}]


def test_invalidate_reset_and_a_wiped_server(projects, local, remote, state_folder):
    projects.sync(write(local, {"longer.txt": "more text"}))
    remote.remove("a.txt")
    assert outcome(projects.sync(local)) == {}
    projects.invalidate(local, "a.txt")
    projects.invalidate(local, local / "longer.txt")
    assert outcome(projects.sync(local)) == {"uploaded": ["a.txt", "longer.txt"]}
    with pytest.raises(ValueError, match="typo"):
        projects.invalidate(local, "typo")

    remote.remove("a.txt", "longer.txt")
    assert projects.sync_state(local).needed
    assert outcome(projects.sync(local)) == {"uploaded": ["a.txt", "longer.txt"]}

    (file,) = state_folder.glob("*.json")
    file.write_text('{"version": 2}')
    with pytest.raises(StoredDataError, match="version 2"):
        projects.sync(local)
    assert file.read_text() == '{"version": 2}'
    projects.reset(local)
    remote.remove("a.txt")
    assert outcome(projects.sync(local)) == {"uploaded": ["a.txt"]}


def test_a_wrong_folder_is_refused(projects, local, remote):
    projects.sync(local)
    shutil.rmtree(local)
    with pytest.raises(NotADirectoryError):
        projects.sync(local, delete=True)
    with pytest.raises(ValueError, match="into itself"):
        projects.sync(remote.path)
    remote.check({"a.txt": b"one\n"})


@pytest.mark.only("opencode1")
def test_opencode1_cannot_sync(client, local):
    for method in (client.projects.sync, client.projects.sync_state, client.projects.reset):
        with pytest.raises(UnsupportedError, match="needs OpenCorvus"):
            method(local)


@both_servers
def test_secret_files_are_sent_only_when_they_are_included(projects, local, remote):
    for name in (".env", "deploy.pem", ".env.example"):
        (local / name).write_text("KEY=made-up\n")
    (local / "alias").symlink_to("deploy.pem")
    result = projects.sync(local)
    assert result.skipped == [".env", "alias", "deploy.pem"] and "include=" in result.reasons[".env"]
    assert {".env", "alias", "deploy.pem", ".env.example"}.intersection(result.uploaded) == {".env.example"}
    assert projects.sync(local, include=[".env"]).uploaded == [".env"]
    assert not projects.sync_state(local).needed
    assert projects.sync(local, delete=True).deleted == []
