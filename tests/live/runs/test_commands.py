"""`client.commands.run`, on this machine and on a server that has its own."""

import asyncio
import os
import secrets
import shutil

import psutil
import pytest

from opencorvus import OpenCorvus, Policy, UnsupportedError
from opencorvus.testing import isolated_env
from tests.support.remote import _remote_server, remote  # noqa: F401
from tests.support.runs import eventually


def sleeper():
    """A command that can be told from every other process, and a function that says whether it runs."""
    seconds = f"600.{secrets.randbelow(10**9)}"
    return f"sleep {seconds}", lambda: any(
        each.info["cmdline"] == ["sleep", seconds] for each in psutil.process_iter(["cmdline"])
    )


def check_commands(client, async_client):
    run = client.commands.run
    done = run('pwd; echo "$A ${HOME-none}" > /dev/stderr; cat; exit 3', env={"A": "it's $x", "HOME": None})
    assert (done.exit_code, done.output) == (3, f"{client.directory}\nit's $x none\n")
    assert run("kill -9 $$").exit_code == 137
    assert "PASSWORD" not in run("env").output

    whole = "".join(f"{number}\n" for number in range(1, 40001))
    assert all(run("seq 40000").output == whole for _ in range(10))
    long = run("seq 1000000").output
    assert long.startswith("1\n2\n") and long.endswith("\n1000000\n") and "bytes are left out" in long
    assert len(long) < 2**20 + 100

    sleep, is_running = sleeper()
    assert run(f"{sleep} & env -i {sleep} & printf left").output == "left"
    for timeout in (1, 4, 16):  # On a busy machine, the time can run out before the shell has started.
        done = run(f"echo begun; (setsid {sleep} &); env -i {sleep} & {sleep}", timeout=timeout)
        if done.output:
            break
    assert (done.exit_code, done.output) == (None, "begun\n")
    eventually(lambda: not is_running())

    async def cancel():
        async with async_client:
            task = asyncio.create_task(async_client.commands.run(sleep))
            await asyncio.to_thread(eventually, is_running)
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task

    asyncio.run(cancel())
    eventually(lambda: not is_running())


def test_a_command_runs_in_the_project(sandbox, project, model):
    with sandbox.client(project) as client:
        check_commands(client, sandbox.async_client(project))
    assert not model.requests


@pytest.mark.only("opencode2")
def test_commands_and_checks_run_on_a_remote_server(remote):  # noqa: F811
    remote.model.script("Done.", "Done again.")
    with remote.client(approvals="allow") as client:
        check_commands(client, remote.async_client())
        result = client.threads.start().run("Work.", until="test -e once || ! touch once")
    assert [check.exit_code for check in result.checks] == [1, 0]
    assert "once" in remote.run("ls")


def test_a_command_gets_no_key(kind, model, project, tmp_path):
    config = model.config()
    next(iter(config["provider"].values()))["options"]["apiKey"] = "{env:HOUSE_SECRET}"
    env = isolated_env(tmp_path) | {"HOUSE_SECRET": "made-up-secret", "OTHER_API_KEY": "made-up-key", "PLAIN": "kept"}
    with OpenCorvus.embedded(kind=kind, directory=project, config=config, env=env) as client:
        assert client.commands.run("echo $HOUSE_SECRET $OTHER_API_KEY $PLAIN").output == "kept\n"


@pytest.mark.skipif(not shutil.which("bwrap"), reason="confinement needs bubblewrap")
def test_a_command_is_confined_as_the_agent_is(kind, line, model, project, tmp_path):
    (project / "private.txt").write_text("private")
    (outside := tmp_path / "outside.txt").write_text("as it was")
    options = {"kind": kind, "directory": project, "config": model.config(), "env": isolated_env(tmp_path / "home")}
    attempt = f"echo changed > {outside}; echo $A > inside.txt; cat private.txt"
    with OpenCorvus.embedded(confine=True, policy=Policy(hide=["private.txt"]), **options) as client:
        assert not client.commands.run(attempt, env={"A": "own"}).output.endswith("private")
        assert (project / "inside.txt").read_text() == "own\n"
        access = {"kind": kind, "directory": os.fspath(project), "password": client.process.password}
        with OpenCorvus(client.base_url, username=client.process.username, **access) as other:
            if line == "opencode2":
                assert other.commands.run(attempt).exit_code == 0
            else:
                with pytest.raises(UnsupportedError, match="another program confines this server"):
                    other.commands.run(attempt)
    assert outside.read_text() == "as it was"


@pytest.mark.only("opencode2")
def test_a_command_in_a_worktree_has_its_folder_and_variables(agent_client):
    with agent_client.worktrees.create() as worktree:
        done = worktree.client.commands.run("pwd; echo $PYTHONPATH")
        assert done.output.splitlines() == [str(worktree.path), worktree.env["PYTHONPATH"]]
