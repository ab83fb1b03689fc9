"""Secret files stay away from the model unless a handler or a policy says otherwise."""

import subprocess

import pytest

from opencorvus import ApprovalWarning, OpenCorvus, Policy, UnsupportedError
from opencorvus.testing import Sandbox, call
from tests.support.runs import Recorder, delegate, eventually, shell
from tests.support.servers import access_to

SECRET = "made-up-secret"
FILES = {
    ".env": f"KEY={SECRET}-env\n",
    "keys/deploy.pem": f"KEY={SECRET}-pem\n",
    ".env.sample": "KEY=fill-me-in\n",
    "notes.md": "KEY is in the settings\n",
}


@pytest.fixture
def project(sandbox):
    project = sandbox.project(FILES)
    (project / "alias").symlink_to("keys/deploy.pem")
    subprocess.run(["git", "config", "http.extraheader", f"KEY {SECRET}-git"], cwd=project, check=True)
    return project


@pytest.fixture
def client(sandbox, project):
    with sandbox.client(project) as client:
        yield client


def reads(project, *names):
    return [call("read", filePath=str(project / name)) for name in names]


def search(kind, **more):
    return call("grep" if kind == "opencode" else "search_code", pattern="KEY", **more)


def sent(model):
    return str([request.body for request in model.requests])


@pytest.mark.quick
@pytest.mark.ripgrep
def test_by_default_no_secret_file_is_read_or_searched(client, model, project, kind):
    searches = [search(kind), search(kind, include=".env"), search(kind, path=".git"), call("glob", pattern="**/*")]
    model.script(reads(project, ".env", "keys/deploy.pem", "alias", ".git/config", ".env.sample"), searches, "Done.")
    with pytest.warns(ApprovalWarning, match=r"secret file.*Policy\(read="):
        result = client.threads.start().run("Go.")
    assert [denial.request.kind for denial in result.denied] == ["read"] * 4
    assert SECRET not in sent(model)
    assert "fill-me-in" in result.tool_calls[4].output and "KEY is in the settings" in sent(model)
    assert "notes.md" in result.tool_calls[-1].output and "deploy.pem" not in result.tool_calls[-1].output


def test_a_handler_is_asked_once_for_each_secret_file(client, model, project):
    model.script(*reads(project, ".env", "alias", "notes.md"), "Done.")
    result = client.threads.start(on_approval=(asked := Recorder(True))).run("Go.")
    assert [each.paths for each in asked.requests] == [(project / ".env",), (project / "keys/deploy.pem",)]
    assert result.denied == [] and f"{SECRET}-env" in sent(model) and f"{SECRET}-pem" in sent(model)


@pytest.mark.ripgrep
def test_a_policy_opens_only_the_files_that_it_names_also_to_a_sub_agent(client, model, project, kind):
    model.script([*reads(project, ".env", "keys/deploy.pem"), search(kind)], "Child done.", when="CHILD")
    model.script(delegate(kind, "CHILD work"), "Done.")
    result = client.threads.start(policy=Policy(read=[".env"]), on_approval=lambda each: each.kind != "read").run("Go.")
    assert [denial.request.paths for denial in result.denied] == [(project / "keys/deploy.pem",)]
    assert f"{SECRET}-env" in sent(model) and f"{SECRET}-pem" not in sent(model)


@pytest.mark.only("opencode")
def test_a_secret_file_is_not_attached_to_a_sub_agents_prompt(client, model, kind):
    model.script(delegate(kind, "Look at @keys/deploy.pem now"))
    model.respond("Done.")
    assert len(client.threads.start(policy=Policy()).run("Go.").denied) == 1
    assert SECRET not in sent(model)


def test_a_detached_run_goes_on_reading_all_but_secret_files(client, model, project):
    is_detached = []

    def answer(request):
        eventually(lambda: is_detached)
        return "Done." if request.tool_results else reads(project, "alias", "notes.md")

    model.respond(answer)
    thread = client.threads.start()
    thread.run_streamed("Go.").detach()
    is_detached.append(True)
    eventually(lambda: "KEY is in the settings" in sent(model))
    assert thread.attach().result().text == "Done."
    assert SECRET not in sent(model)


@pytest.mark.quick
def test_git_shows_no_secret_or_hidden_file(sandbox, model):
    project = sandbox.project(FILES | {"vault/plan.txt": f"{SECRET}\n", "old.key": f"{SECRET}\n"})
    subprocess.run(["git", "rm", "-q", "old.key"], cwd=project, check=True)
    for name in (".env", "vault/plan.txt"):
        (project / name).write_text(f"{SECRET}-changed\n")
    (project / "notes.md").write_text("A new note\n")
    model.script(*map(shell, ("git diff HEAD", "git log -p | cat", "git show", "git diff -a")), "Done.")
    policy = Policy(commands=["git diff *", "git log *", "git show *"], hide=["/vault/"])
    with sandbox.client(project) as client:
        result = client.threads.start(policy=policy).run("Go.")
    diff, log, show, _ = (used.output for used in result.tool_calls)
    assert "+A new note" in diff and "not shown: .env" in diff and "fill-me-in" in log and "fill-me-in" in show
    assert [denial.request.command for denial in result.denied] == ["git diff -a"]
    assert SECRET not in sent(model)
    assert SECRET in subprocess.check_output(["git", "diff"], cwd=project, text=True)


@pytest.mark.parametrize("has_project", [False, True])
def test_git_shows_every_file_in_the_temporary_folder_unless_the_project_is_there(
    sandbox, model, tmp_path, has_project
):
    project = sandbox.project(FILES)
    (project / ".env").write_text(f"{SECRET}-changed\n")
    model.script(
        shell("git diff; cd $TMPDIR; git init -q new; cd new; echo A=1 >.env; git add -f .; git diff --cached")
    )
    model.respond("Done.")
    with sandbox.client(project) as client:
        env = {"TMPDIR": str(project.parent if has_project else tmp_path)}
        (used,) = client.threads.start(on_approval=lambda request: True, env=env).run("Go.").tool_calls
    assert "not shown: .env" in used.output and SECRET not in sent(model)
    assert ("+A=1" in used.output) != has_project


@pytest.mark.only("opencode1")
def test_without_the_plugin_opencode_1_takes_a_policy_only_if_the_client_accepts_the_risk(model):
    with Sandbox(model, kind="opencode", env={"OPENCODE_PURE": "1"}) as own:
        access = access_to(own.server, own.project(FILES))
        with OpenCorvus(**access) as client:
            thread = client.threads.start(policy=Policy(read=[".env"]))
            with pytest.raises(UnsupportedError, match=r"Policy\(read=\['keys/deploy.pem'\]\)"):
                thread.run("Go.")
            with pytest.raises(UnsupportedError, match=r'`> notes.md`, without asking.*approvals="allow"'):
                thread.run("Go.", policy=Policy(read=["*"]))
        assert model.requests == []
        model.script(shell("rm notes.md"), "Done.")
        with OpenCorvus(**access, approvals="allow") as client:
            assert len(client.threads.start(on_approval=lambda request: False).run("Go.").denied) == 1
