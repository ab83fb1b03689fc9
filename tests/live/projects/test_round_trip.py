"""Sync through an archive, and the way back."""

import asyncio
import json
import os
import shutil
import subprocess
import sys

import httpx
import pytest

from opencorvus import OpenCorvusError, UnsupportedError
from opencorvus.testing import Sandbox
from tests.support.cassette import HAS_OPENCORVUS
from tests.support.synced import Remote, both_servers, contents, file_routes, outcome
from tests.unit.projects.trees import write

corvus = pytest.mark.only("opencorvus")
NAMES = [
    "sp ace",
    "é/日本.md",
    "$(touch hit);`touch hit`'\"",
    "--output=x",
    "-d/x",
    " ",
    "new\nline",
    "%s/*",
    "l" * 200,
]


def pulled(result):
    return {key: paths for key in ("downloaded", "deleted", "conflicts", "skipped") if (paths := getattr(result, key))}


def executables(root):
    return {name for name in contents(root) if os.access(root / name, os.X_OK)}


def script_line(request):
    """The line with which a request runs one of the SDK's scripts, if it does."""
    if request.url.path.endswith("/shell") and "/run" in (line := json.loads(request.content)["command"]):
        return line.removeprefix("sh -c '").removesuffix("'")
    return None


@pytest.fixture
def commands(monkeypatch):
    """The shell lines that ran a script. `before` is called ahead of the next one."""

    class Commands(list):
        before = None

    lines, send = Commands(), httpx.Client.send

    def note(http, request, **how):
        if line := script_line(request):
            lines.append(line)
            before, lines.before = lines.before, None
            if before and (reply := before(request)):
                return reply
        return send(http, request, **how)

    monkeypatch.setattr(httpx.Client, "send", note)
    return lines


@both_servers
def test_a_large_project_goes_there_and_back_exactly(client, local, project, commands, kind):
    files = {f"d{n % 7}/e/{n}.py": f"x = {n}\r\n" for n in range(300)} | dict.fromkeys(NAMES, b"\0\xff")
    write(local, files | {"run.sh": "true", "noise.bin": os.urandom(3_000_000), "more.bin": os.urandom(3_000_000)})
    (local / "run.sh").chmod(0o755)
    assert outcome(client.projects.sync(local)) == {"uploaded": sorted(contents(local))}
    assert (contents(project), executables(project), len(commands)) == (contents(local), {"run.sh"}, 1)
    assert pulled(client.projects.pull(local)) == {}

    write(project, {"d0/e/0.py": "theirs"})
    write(local, dict.fromkeys(files, "two"))
    assert outcome(client.projects.sync(local)) == {
        "uploaded": sorted(files.keys() - {"d0/e/0.py"}),
        "conflicts": ["d0/e/0.py"],
    }
    assert contents(project) == contents(local) | {"d0/e/0.py": b"theirs"}

    write(project, dict.fromkeys(files, b"\xfe\0"))
    assert pulled(client.projects.pull(local)) == {
        "downloaded": sorted(files.keys() - {"d0/e/0.py"}),
        "conflicts": ["d0/e/0.py"],
    }
    assert contents(local) == contents(project) | {"d0/e/0.py": b"two"}
    assert {line[:22] + line[58:] for line in commands} == {"sh .opencorvus/.r/sdk-/run"}
    assert not list(project.glob(".opencorvus/.r/sdk-*"))
    assert client.threads.list() == []
    if kind == "opencorvus":
        assert client.instance.dispose()  # which a session that stays busy would prevent


def test_modes_go_both_ways(projects, local, remote):
    write(local, {"bin/run": "one", "other": "x"})
    (local / "bin/run").chmod(0o755)
    assert projects.sync(local).reasons == {}
    (local / "bin/run").chmod(0o644)
    (local / "a.txt").chmod(0o755)
    assert projects.sync_state(local).changed == ["a.txt", "bin/run"]
    assert outcome(projects.sync(local)) == {"uploaded": ["a.txt", "bin/run"]}
    if remote.tape.live:
        assert executables(remote.path) == {"a.txt"}
        (remote.path / "other").chmod(0o755)
    remote.tape.mark("chmod")
    assert pulled(projects.pull(write(local, {"other": "edited"}))) == {"downloaded": ["other"]}
    assert (executables(local), (local / "other").read_text()) == ({"a.txt", "other"}, "edited")
    assert projects.sync_state(local).changed == ["other"]


def test_a_pull_takes_the_servers_changes_and_keeps_local_ones(projects, local, remote):
    names = ["both", "edited here", "gone", "gone and edited", "gone here", "d/only"]
    projects.sync(write(local, dict.fromkeys(names, "one") | {".gitignore": "*.log"}))
    remote.remove("gone", "gone and edited", "d/only")
    theirs = {"a.txt": b"two", "new/doc.pdf": b"\0\xff", "gone/file": b"x"}
    remote.write(theirs | dict.fromkeys(["both", "gone here", "clash", "x.log", ".opencorvus/own"], "theirs"))
    ours = dict.fromkeys(["both", "edited here", "gone and edited", "clash"], b"ours")
    (write(local, ours) / "gone here").unlink()
    result = projects.pull(local)
    conflicts = ["both", "clash", "gone and edited", "gone here"]
    assert pulled(result) == {"downloaded": sorted(theirs), "deleted": ["d/only", "gone"], "conflicts": conflicts}
    assert result.reasons["gone and edited"] == "deleted on the server, and changed here"
    assert contents(local) == theirs | ours
    assert (local / result.backup / "files/d/only").read_text() == "one"
    assert sorted(path.name for path in local.glob("[.Rd]*")) == [".gitignore"]
    assert (local / ".gitignore").read_text() == "*.log"
    assert projects.sync_state(local).changed == sorted(ours)


def test_after_an_async_pull_a_sync_has_nothing_to_send(tape, local, remote):
    async def main():
        async with tape.async_client(remote.path) as client:
            await client.projects.sync(write(local, {".gitignore": "*.log\n"}))
            remote.write({"b.txt": "new", ".gitignore": "*.log\n.opencorvus/.r/\n*.tmp\n"})
            remote.remove("a.txt")
            assert pulled(await client.projects.pull(local)) == {
                "downloaded": [".gitignore", "b.txt"],
                "deleted": ["a.txt"],
            }
            assert not (await client.projects.sync_state(local)).needed
            assert outcome(await client.projects.sync(local, delete=True)) == {}

    asyncio.run(main())
    assert (local / ".gitignore").read_text() == "*.log\n*.tmp\n"


@both_servers
def test_no_link_leads_out_on_either_side(client, local, project, tmp_path, commands):
    outside = write(tmp_path / "outside", {"x": "private"})
    client.projects.sync(write(local, {"d/x": "one", "e/x": "one"}))

    def swap(request):
        shutil.rmtree(project / "d")
        (project / "d").symlink_to(outside)

    commands.before = swap
    write(local, {"d/run": "true", "e/run": "true"})
    (local / "d/run").chmod(0o755)
    assert outcome(client.projects.sync(local)) == {"uploaded": ["e/run"], "conflicts": ["d/run"]}
    (local / "out").symlink_to(outside)
    write(project, {"out/new": "x", "..\\up": "x"})
    assert pulled(client.projects.pull(local)) == {"conflicts": ["out/new"], "skipped": ["..\\up", "d", "d/x"]}
    assert (contents(outside), (local / "d/x").read_text()) == ({"x": b"private"}, "one")


@both_servers
def test_what_changes_just_before_the_unpacking_stays(client, local, project, commands):
    client.projects.sync(local)
    write(local, {"a.txt": "two", "raced": "ours", "d/run": "true"})
    (local / "d/run").chmod(0o755)
    commands.before = lambda request: write(project, dict.fromkeys(["a.txt", "raced", "d/other"], "theirs")) and None
    assert outcome(client.projects.sync(local)) == {"uploaded": ["d/run"], "conflicts": ["a.txt", "raced"]}
    assert contents(project) == dict.fromkeys(["a.txt", "raced", "d/other"], b"theirs") | {"d/run": b"true"}


@both_servers
def test_an_archive_whose_reply_was_lost_is_recognised(client, local, project, monkeypatch):
    send = httpx.Client.send

    def lose(http, request, **how):
        response = send(http, request, **how)
        if script_line(request):
            raise httpx.ReadError("dead")
        return response

    (write(local, {"run": "true"}) / "run").chmod(0o755)
    with monkeypatch.context() as patch:
        patch.setattr(httpx.Client, "send", lose)
        with pytest.raises(OpenCorvusError):
            client.projects.sync(local)
    assert client.projects.sync(local).conflicts == []
    (local / "a.txt").unlink()
    assert outcome(client.projects.sync(local, delete=True)) == {"deleted": ["a.txt"]}
    assert (contents(project), executables(project)) == ({"run": b"true"}, {"run"})


@both_servers
def test_a_wiped_server_deletes_nothing_here(client, local, project):
    client.projects.sync(local)
    for path in (project / "a.txt", *project.glob(".opencorvus/.r/synced-*")):
        path.unlink()
    with pytest.raises(OpenCorvusError, match="nothing was pulled or deleted"):
        client.projects.pull(local)
    assert outcome(client.projects.sync(local)) == {"uploaded": ["a.txt"]}


@file_routes
def test_without_a_command_the_lost_modes_are_named(projects, local, commands):
    (local / "a.txt").chmod(0o755)
    for uploaded in (["a.txt"], []):
        result = projects.sync(local, shell=False)
        assert (result.uploaded, commands) == (uploaded, [])
        assert "executable bit was not sent: shell=False" in result.reasons["a.txt"]
    assert not projects.sync_state(local).needed


@corvus
def test_a_refused_command(client, local, project, commands):
    (local / "a.txt").chmod(0o755)
    commands.before = refuse = lambda request: httpx.Response(403, request=request)
    assert "did not run it" in client.projects.sync(local).reasons["a.txt"]
    commands.before = refuse
    with pytest.raises(UnsupportedError, match="pull needs a command"):
        client.projects.pull(local)
    assert (client.projects.sync(local).reasons, executables(project)) == ({}, {"a.txt"})


@pytest.mark.skipif(not HAS_OPENCORVUS, reason="needs OpenCorvus: set OPENCORVUS_BIN_PATH")
def test_opencorvus_with_a_formatter_and_then_without_tar(local, tmp_path):
    programs = tmp_path / "bin"
    programs.mkdir()
    for folder in filter(os.path.isdir, reversed(os.get_exec_path())):
        for program in os.scandir(folder):
            (programs / program.name).unlink(missing_ok=True)
            (programs / program.name).symlink_to(program.path)
    formatter = {"command": ["sh", "-c", 'echo formatted >>"$0"', "$FILE"], "extensions": [".qq"]}
    options = {"config": {"formatter": {"qq": formatter}}, "env": {"PATH": str(programs)}}
    with Sandbox(kind="opencorvus", **options) as sandbox, sandbox.client(project := sandbox.project()) as client:
        for text in ("one", "two"):
            assert client.projects.sync(write(local, {"m.qq": text})).conflicts == []
            assert (project / "m.qq").read_text() == text
        (programs / "tar").unlink()
        result = client.projects.sync(write(local, {"n.qq": "x"}))
        assert result.uploaded == ["n.qq"]
        assert "formatter" in result.reasons["n.qq"]
        assert "has no tar" in result.reasons["n.qq"]


@corvus
def test_the_pull_command(server, client, local, project):
    client.projects.sync(write(local, {"b.txt": "one"}))
    write(project, {"a.txt": "theirs", "b.txt": "theirs"})
    command = [sys.executable, "-m", "opencorvus.cli", "pull", write(local, {"b.txt": "ours"}), "-C", project]
    env = os.environ | {"OPENCORVUS_SERVER_PASSWORD": server.password}
    done = subprocess.run([*command, "--url", server.url], env=env, capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        "conflict: b.txt: changed on the server, and changed here",
        "1 downloaded, 0 deleted, 0 skipped, 1 conflict",
    ]
    assert done.returncode != 0


def test_the_round_trip_on_the_later_line(later, local, tmp_path, monkeypatch):
    remote = Remote(later)
    with later.client(remote.path) as client:
        projects = client.projects
        projects.sync(write(local, {"link": "x"}))
        (remote.path / "link").unlink(missing_ok=True)
        (remote.path / "link").symlink_to(write(tmp_path, {"outside": "x"}) / "outside")
        later.mark("link")
        assert outcome(projects.sync(write(local, {"a.txt": "two", "link": "y"}))) == {
            "uploaded": ["a.txt"],
            "conflicts": ["link"],
        }
        (write(local, {"run": "true"}) / "run").chmod(0o755)
        assert "run" not in projects.sync(local).reasons
        remote.write({"run": "false"})
        assert pulled(projects.pull(local)) == {"downloaded": ["run"], "skipped": ["link"]}

        send = httpx.Client.send

        def meddle(http, request, **how):
            if request.method == "PATCH":
                remote.write({"a.txt": "theirs"})
            return send(http, request, **how)

        monkeypatch.setattr(httpx.Client, "send", meddle)
        assert projects.sync(write(local, {"a.txt": "three"})).conflicts == ["a.txt", "link"]
    remote.check({"a.txt": b"theirs", "link": b"x", "run": b"false"})
