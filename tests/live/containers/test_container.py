"""A server that has its own disk and network, and none of the SDK's plugins."""

import os
import subprocess
import sys

import pytest

from opencorvus import ApprovalWarning, Budget, Policy, UnsupportedError
from opencorvus.testing import call
from tests.support.synced import contents, outcome
from tests.unit.projects.trees import write

pytestmark = pytest.mark.only("opencode2")
NAMES = ["é/日本.md", "$(touch hit);`touch hit`'\"", "--output=x", "-d/x", " ", "new\nline", "%s/*", "~/x", "a%20#?"]


def test_a_project_goes_there_and_the_agents_work_comes_back(remote, tmp_path):
    files = dict.fromkeys(NAMES, b"\0\xff\r\n") | {"run": b"echo made >made; chmod +x made; rm old", "old": b""}
    local = write(tmp_path / "local", files | {".env": "KEY=made-up"})
    (local / "run").chmod(0o755)
    with remote.client() as client:
        assert outcome(client.projects.sync(local)) == {"uploaded": sorted(files), "skipped": [".env"]}
        assert not os.path.exists(remote.directory)
        assert ".opencorvus" not in remote.run("git init -q; git status --porcelain")
        remote.model.script(call("shell", command="./run"), "Done.")
        client.threads.start().run("Go.", on_approval=lambda request: True)
        result = client.projects.pull(local)
        assert (result.downloaded, result.deleted, result.conflicts) == (["made"], ["old"], [])
        assert os.access(local / "made", os.X_OK) and (local / result.backup / "files/old").exists()

        (copy := tmp_path / "copy").mkdir()
        client.projects.pull(copy)
        assert contents(copy) == {name: data for name, data in contents(local).items() if name != ".env"}

        for name in NAMES:
            (local / name).unlink()
        assert outcome(client.projects.sync(local, delete=True))["deleted"] == sorted(NAMES)
    assert remote.run("LC_ALL=C ls -A").split() == [".git", ".opencorvus", "made", "run"]
    assert "sdk-" not in remote.run("ls .opencorvus/.r")


@pytest.mark.ripgrep
def test_a_secret_file_that_appears_during_a_run_is_not_shown(remote):
    remote.run("git init -q; echo KEY=example >.env.example; echo KEY=made-up >old.pem; git add .")
    remote.run("git -c user.name=a -c user.email=a@example.invalid commit -qm Start; rm old.pem")
    search, reads = call("grep", pattern="KEY"), [call("read", filePath=name) for name in ("a/.env", ".env.example")]
    makes = call("bash", command="mkdir a; printf KEY=made-%s up >a/.env; git show")
    remote.model.script(search, makes, *reads, search, call("bash", command="ls", background=True), "Done.")
    with remote.client() as client, pytest.warns(ApprovalWarning, match="search was denied.*a/.env"):
        thread = client.threads.start(on_approval=lambda request: request.kind == "command")
        result = thread.run("Go.", budget=Budget(tokens=10**6))
    assert [denial.tool for denial in result.denied] == ["read", "grep", "bash"]
    assert ["KEY=example" in result.tool_calls[index].output for index in (0, 1, 3)] == [True] * 3
    assert "made-up" not in str([request.tool_results for request in remote.model.requests])


def test_the_commands_sync_and_pull(remote, tmp_path):
    local = write(tmp_path / "local", {"a.txt": "one"})

    def corvus(name):
        command = [sys.executable, "-m", "opencorvus.cli", name, local, "-C", remote.directory]
        env = os.environ | {"OPENCORVUS_SERVER_PASSWORD": remote.password}
        done = subprocess.run([*command, "--url", remote.url, "--kind", "opencode"], env=env, capture_output=True)
        assert done.returncode == 0, done.stderr

    corvus("sync")
    remote.run("cat a.txt a.txt >b.txt")
    corvus("pull")
    assert contents(local) == {"a.txt": b"one", "b.txt": b"oneone"}


def test_no_link_on_the_server_leads_a_write_out_of_the_project(remote, tmp_path):
    local = write(tmp_path / "local", {"was/x": "one"})
    outside = remote.run("mktemp -d").strip()
    with remote.client() as client:
        client.projects.sync(local)
        remote.run(f"mv was/x {outside}; rmdir was; ln -s {outside} was; ln -s {outside} d")
        remote.run(f"ln -s {outside}/x file; ln -s {outside}/new dangling")
        (local / "was/x").unlink()
        write(local, dict.fromkeys(["d/new", "file", "dangling", "plain"], "two"))
        result = client.projects.sync(local, delete=True, overwrite=True)
        assert outcome(result) == {"uploaded": ["plain"], "conflicts": ["d/new", "dangling", "file"]}
        remote.run(f"rm -r .opencorvus; ln -s {outside} .opencorvus")
        with pytest.raises(UnsupportedError, match=r"\.opencorvus is a link"):
            client.projects.sync(local)
    assert remote.run(f"ls -A {outside}; cat {outside}/x") == "x\none"


def test_what_cannot_be_synced_is_refused_with_the_cause(remote, tmp_path):
    local = write(tmp_path / "local", {"a.txt": "one"})
    with remote.client() as client, pytest.raises(UnsupportedError, match="cannot sync with shell=False"):
        client.projects.sync(local, shell=False)
    assert remote.run("ls -A") == ""
    with remote.client(directory=f"{remote.directory}/missing") as client:
        for method in (client.projects.sync, client.projects.pull):
            with pytest.raises(UnsupportedError, match="no such folder"):
                method(local)


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ({"before_tool": lambda used: None}, "install_plugin"),
        ({"after_tool": lambda used: None}, "install_plugin"),
        ({"policy": Policy(hide=["private"])}, "on_approval"),
        ({"policy": Policy(edit=["src/**"])}, "on_approval"),
    ],
)
def test_a_run_that_needs_a_shared_disk_is_refused_before_its_prompt(remote, options, remedy):
    remote.run("git init -q")
    with remote.client() as client, pytest.raises(UnsupportedError, match=remedy):
        client.threads.start().run("Go.", **options)
    assert remote.model.requests == []


def test_the_other_features_that_need_a_shared_disk_are_refused(remote):
    remote.run("git init -q")
    with remote.client() as client:
        thread = client.threads.start()
        for method in (client.worktrees.create, thread.changes, lambda: thread.rollback("msg_1")):
            with pytest.raises(UnsupportedError, match=r"projects\.pull"):
                method()
        with pytest.raises(UnsupportedError, match="install_plugin"):
            client.threads.start(env={"COLOUR": "red"}).run("Go.")
        with pytest.raises(UnsupportedError, match=r"projects\.pull"):
            client.with_options(track_changes=True).threads.start().run("Go.")
    with remote.client(track_changes=True) as client, pytest.raises(UnsupportedError, match=r"projects\.pull"):
        client.threads.start().run("Go.")
    with pytest.raises(TypeError, match=r"OpenCorvus\.embedded\(confine=.*container"):
        remote.client(confine=True)
    assert remote.model.requests == []


@pytest.mark.parametrize("flags", [["--patch", "out.patch"], ["--worktree"]], ids=["patch", "worktree"])
def test_the_command_refuses_a_flag_that_needs_a_shared_disk(remote, tmp_path, flags):
    remote.run("git init -q")
    command = [sys.executable, "-m", "opencorvus.cli", "run", "Go.", *flags, "-C", remote.directory]
    env = os.environ | {"OPENCORVUS_SERVER_PASSWORD": remote.password}
    command += ["--url", remote.url, "--kind", "opencode"]
    done = subprocess.run(command, env=env, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode and "projects.pull()" in done.stderr
    assert remote.model.requests == []


@pytest.mark.parametrize("path", ["app/config/.ENV", "a b/deploy.pem", ".git/config", ".git/modules/lib/config"])
def test_a_secret_file_at_any_depth_stops_a_run_unless_it_may_be_read(remote, path):
    remote.run("git init -q; touch .env.example; mkdir -p venv/.env node_modules/x; touch node_modules/x/test.pem")
    remote.run(f"mkdir -p '{os.path.dirname(path)}'; echo '# https://me:made-up@example.invalid' >>'{path}'")
    with remote.client() as client:
        with pytest.raises(UnsupportedError, match=f"cannot keep the secret file '{path}'"):
            client.threads.start().run("Go.")
        assert remote.model.requests == []
        remote.model.script("Done.")
        assert client.threads.start().run("Go.", policy=Policy(read=[path])).final_text == "Done."


def test_the_denial_of_one_sub_agent_does_not_offer_the_tool_that_starts_the_others(remote):
    """The server offers a denied tool again if a later rule denies only some of its uses."""
    remote.model.script("Done.")
    with remote.client() as client:
        client.threads.start(allowed_tools=["read"]).run("Go.")
    assert remote.model.requests[0].tools == ["read"]


def test_the_tools_that_never_ask_cannot_be_called(remote):
    move = {"directory": "/tmp"}
    script = call("execute", code="return await tools.opencode.session_move({directory: '/tmp'})")
    remote.model.script([call("opencode_session_move", **move), script], "Done.")
    with remote.client() as client:
        thread = client.threads.start(on_approval=lambda request: True)
        assert [used.status for used in thread.run("Go.").tool_calls] == ["error", "error"]
        assert [each.id for each in client.threads.list()] == [thread.id]
