"""Ways in which a server's tool reads more than its input names. The files and keys are the tests' own."""

import json
import re
import sys
from contextlib import contextmanager

import pytest

from opencorvus import Confinement, Defer, Deny, Policy, ServerStartError, UnsupportedError, approve_all
from opencorvus.testing import Sandbox, call
from tests.support.runs import Recorder, delegate, eventually, shell

KEY = "made-up-key-0815"
FILES = {
    "README.md": "made-up, and shown\n",
    "vault/key.txt": f"{KEY} {'x' * 1500}\n" * 60,
    **{f"{folder}/page.md": "A page\n" for folder in ("plain", "linked", "including", "homely")},
    "plain/AGENTS.md": "Use @pytest.fixture, and see @../README.md\n",
    "including/AGENTS.md": "See @more.md\n",
    "including/more.md": "See @../vault/KEY.txt\n",
}
FROM_HOME = {"homely/agent.md": "See @~/made-up.txt\n"}
HIDE = Policy(hide=["/vault/"])
RESOURCES = """
import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    if asked["method"] == "resources/read":
        open(sys.argv[1], "a").write(asked["params"]["uri"])
    about = {"protocolVersion": "2024-11-05", "capabilities": {"resources": {}}}
    about["serverInfo"] = {"name": "notes", "version": "1"}
    if "id" in asked:
        result = about if asked["method"] == "initialize" else {"tools": [], "resources": [], "contents": []}
        print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], "result": result}), flush=True)
"""


def told(model):
    return json.dumps([request.body for request in model.requests])


def with_links(project):
    (project / "linked/AGENTS.md").symlink_to("../vault/key.txt")
    (project / "here").symlink_to("/proc/self/cwd")
    return project


@contextmanager
def linked_attachment(project):
    """On OpenCorvus, a project that comes with this link is refused. So add it once the client is open."""
    (store := project / ".opencorvus/.r/project/attachments").mkdir(parents=True, exist_ok=True)
    (store / "key.txt").symlink_to(project / "vault/key.txt")
    try:
        yield
    finally:
        (store / "key.txt").unlink()


def reads(project, *paths):
    return [call("read", filePath=str(project / path)) for path in paths]


@pytest.fixture(scope="module")
def project(agent_session_sandbox):
    return with_links(agent_session_sandbox.project(FILES))


@pytest.fixture
def client(sandbox, project):
    with sandbox.client(project) as client:
        yield client


def test_a_hidden_file_does_not_come_along_with_another(client, model, project):
    denied = reads(project, "linked/page.md", "including/page.md", "here/vault/key.txt")
    model.script(*reads(project, "plain/page.md"), [*denied, call("read", filePath="attachment:key.txt")], "Done.")
    with linked_attachment(project):
        result = client.threads.start(policy=HIDE, on_approval=approve_all).run("Go.")
    assert KEY not in told(model)
    assert "@pytest.fixture" in told(model)
    assert len(result.denied) == 4


@pytest.mark.only("opencorvus")
def test_a_project_that_comes_with_such_a_link_or_include_is_refused(sandbox, project):
    with linked_attachment(project), pytest.raises(ServerStartError, match=r"attachments/key\.txt is a link"):
        sandbox.client(project)
    with pytest.raises(ServerStartError, match=r"agent\.md includes @~/made-up"):
        sandbox.client(sandbox.project(FROM_HOME))


@pytest.mark.ripgrep
def test_a_confined_tool_reads_no_more_than_it_names(sandbox, model, kind, tmp_path):
    (home := tmp_path / "shelf/home").mkdir(parents=True)
    (home / "made-up.txt").write_text(KEY)
    confine = Confinement(hidden=["vault", home], readable=[home.parent])
    search = "grep" if kind == "opencode" else "search_code"
    with Sandbox(model, kind=kind, confine=confine, env={"HOME": str(home)}) as box:
        project = with_links(box.project(FILES))
        with box.client(project) as client, linked_attachment(project):
            for name, text in FROM_HOME.items():  # On OpenCorvus, a project that has committed this file is refused.
                (project / name).write_text(text)
            model.script(
                [*reads(project, "plain/page.md"), call(search, pattern="made-up", path="README.md")],
                call(search, pattern="made-up", path=str(home.parent / "missing")),
                reads(project, "linked/page.md", "including/page.md", "homely/page.md", "here/vault/key.txt"),
                call("read", filePath="attachment:key.txt"),
                *([delegate(kind, "Look at @~/made-up.txt")] if kind == "opencode" else []),
            )
            model.respond("Done.")
            page, found, missing, *rest = client.threads.start(on_approval=approve_all).run("Go.").tool_calls
    assert KEY not in told(model)
    assert ("A page" in page.output, "and shown" in found.output, missing.status) == (True, True, "error")
    assert all("Denied by the confinement" in each.error for each in rest)


@pytest.mark.only("opencode")
def test_a_sub_agent_cannot_be_run_in_another_threads_session(client, model, project):
    def task(id):
        return call("task", description="A job", prompt="CHILD work", subagent_type="general", task_id=id)

    model.script(*[*reads(project, "vault/key.txt"), "Child done."] * 2, when="CHILD")
    model.script(task(client.threads.start().id), task("ses_unknown"), "Done.")
    thread = client.threads.start(policy=HIDE)
    foreign, new = (each for each in thread.run("Go.").tool_calls if each.name == "task")
    model.script(task(re.search(r"ses_\w+", new.output)[0]), "Done.")
    result = thread.run("Go on.")
    assert KEY not in told(model)
    assert "belongs to another thread" in foreign.error
    assert [denial.tool for denial in result.denied] == ["read"]


@pytest.mark.only("opencode1")  # On OpenCode 2 these tools are among those that the SDK denies.
def test_an_mcp_servers_resource_is_asked_for(sandbox, model, tmp_path):
    server = {"type": "local", "command": [sys.executable, "-c", RESOURCES, str(log := tmp_path / "read")]}
    model.script(*(call("read_mcp_resource", server="notes", uri=f"notes://{name}") for name in ("no", "yes")), "Done.")
    with sandbox.client(sandbox.project()) as client:
        client.request("POST", "/mcp", json={"name": "notes", "config": server})
        asked = Recorder(lambda request: request.input["uri"] == "notes://yes")
        client.threads.start(on_approval=asked).run("Go.")
    assert log.read_text() == "notes://yes"
    assert [request.kind for request in asked.requests] == ["tool", "tool"]


@pytest.mark.only("opencode1")  # The other servers can always list them.
def test_an_approval_that_cannot_be_listed_is_not_answered_blindly(sandbox, model):
    project = sandbox.project({"opencode.json": json.dumps({"permission": {"glob": "ask"}})})
    model.script(call("glob", pattern="*"), when="Mine.")
    model.script(shell("touch theirs.txt"), "Done.", when="Theirs.")
    with sandbox.client(project) as first, sandbox.client(project) as second:
        mine, theirs = (first.threads.start(on_approval=Recorder(Defer())) for _ in range(2))
        with mine.run_streamed("Mine."), theirs.run_streamed("Theirs.") as run:
            [own], [other] = eventually(mine.pending), eventually(theirs.pending)
            elsewhere = second.threads.resume(mine.id)
            for id, decision in ((other.id, True), (other.id, False), (own.id, True)):
                with pytest.raises(UnsupportedError, match="cannot list its approvals"):
                    elsewhere.resolve(id, decision)
            theirs.resolve(other.id, Deny("Still open."))
            assert [denial.reason for denial in run.result().denied] == ["Still open."]
    assert not (project / "theirs.txt").exists()
