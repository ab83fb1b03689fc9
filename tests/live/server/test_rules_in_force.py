"""Each run is judged by the approval rules that are in force for it, whatever they were before."""

import json

import httpx
import pytest

from opencorvus import OpenCorvus, OpenCorvusError, Policy, UnsupportedError, start_server
from opencorvus.testing import Sandbox, isolated_env
from tests.support import bare
from tests.support.runs import shell

OVERRIDE = json.dumps({"permission": {"bash*": "ask", "bash": "allow"}})


def deny(request):
    return False


def connect(server, directory, **options):
    """As a client that did not start the server."""
    access = {"kind": server.kind, "username": server.username, "password": server.password}
    return OpenCorvus(server.url, directory=directory, **access, **options)


@pytest.mark.only("opencode1", "opencorvus")  # A run makes OpenCode 2 ask.
def test_a_restart_that_changes_the_asking_is_noticed_both_ways(model, kind, project, tmp_path):
    env = isolated_env(tmp_path / "home") | {f"{kind.upper()}_SERVER_PASSWORD": "made-up-password"}
    options = {"kind": kind, "directory": project, "env": env, "config": model.config(), "startup_timeout": 180}
    with start_server(**options) as first:
        options["port"] = httpx.URL(first.url).port
        client = connect(first, project)
        thread = client.threads.start(on_approval=deny)
        model.script("Hello.")
        thread.run("Hi.")
    with client:
        with start_server(**options, approvals="allow"):
            with pytest.raises(UnsupportedError, match="on_approval would never be called"):
                thread.run("Go.")
            with pytest.raises(UnsupportedError, match='give the client approvals="allow"'):
                client.threads.resume(thread.id).run("Go.")
            model.script(shell("touch free"), "Done.")
            with connect(first, project, approvals="allow") as free:
                free.threads.resume(thread.id).run("Go.")
            assert (project / "free").exists()
        with start_server(**options):
            model.script(shell("touch ran"), "Done.")
            if kind == "opencorvus":
                for use in (lambda: thread.run("Go."), lambda: client.threads.resume(thread.id, policy=Policy())):
                    with pytest.raises(UnsupportedError, match="never asks in a thread that once"):
                        use()
                thread = thread.fork()
            assert len(thread.run("Go.").denied) == 1
    assert not (project / "ran").exists()


@pytest.mark.only("opencode1")  # On OpenCode 2 the plugin asks whatever the rules allow.
def test_a_settings_file_cannot_put_its_rules_behind_the_servers(sandbox, model):
    project = sandbox.project({"opencode.json": OVERRIDE})
    with (
        Sandbox(model, kind="opencode", directory=project) as own,
        own.client(project) as client,
        pytest.raises(UnsupportedError, match="the build agent may use bash without asking"),
    ):
        client.threads.start().run("Go.")
    assert model.requests == []


@pytest.mark.only("opencode1")  # On OpenCode 2 the plugin asks whatever the rules allow.
@pytest.mark.parametrize(
    "permission",
    [{"bash*": "ask", "bash": "allow"}, {"edit*": "ask", "edit *": {"?*": "allow"}}, {"*_*": "ask", "db_* *": "allow"}],
    ids=["commands", "edits", "mcp"],
)
def test_rules_that_change_under_a_client_are_refused(sandbox, client, http, model, project, permission):
    thread = client.threads.start(on_approval=deny)
    (project / "opencode.json").write_text(json.dumps({"permission": permission}))
    http.post("/instance/dispose").raise_for_status()
    with pytest.raises(UnsupportedError, match=r"agent may use .* without asking"):
        thread.run("Go.")
    assert model.requests == []


@pytest.mark.only("opencode1")  # On OpenCode 2 the plugin asks whatever the rules allow.
def test_a_session_that_another_client_has_loosened_is_refused(client, http, model):
    model.script("Hello.")
    thread = client.threads.start(on_approval=deny)
    thread.run("Hi.")
    rule = {"permission": "bash", "pattern": "*", "action": "allow"}
    http.patch(f"/session/{thread.id}", json={"permission": [rule]}).raise_for_status()
    with pytest.raises(UnsupportedError, match="the session may use bash without asking"):
        thread.run("Go.")


@pytest.mark.only("opencode2")
@pytest.mark.parametrize(
    "settings",
    [json.loads(OVERRIDE), {"agent": {"build": {"permission": {"bash": "allow"}}}}, None],
    ids=["project", "agent", "session"],
)
def test_a_rule_that_allows_commands_does_not_stop_the_asking(sandbox, model, settings):
    project = sandbox.project({"opencode.json": json.dumps(settings or {})})
    model.script(shell("touch ran"), "Gave up.")
    with sandbox.client(project) as client:
        thread = client.threads.start(on_approval=deny)
        if settings is None:
            with bare.connect(sandbox.server, project) as http:
                rule = {"action": "shell", "resource": "*", "effect": "allow"}
                bare.api(http, "PATCH", f"/session/{thread.id}", {"permissions": [rule]})
        assert len(thread.run("Go.").denied) == 1
    assert not (project / "ran").exists()


@pytest.mark.only("opencode2")
def test_a_denial_in_a_project_opened_later_holds(sandbox, model):
    settings = {"permission": {"*": "ask", "bash": {"rm *": "deny"}}}
    project = sandbox.project({"opencode.json": json.dumps(settings), "keep.txt": "kept"})
    model.script(shell("rm keep.txt"), shell("touch made.txt"), "Done.")
    with sandbox.client(project) as client:
        client.threads.start(on_approval=lambda request: True).run("Go.")
    assert {path.name for path in project.glob("*.txt")} == {"keep.txt", "made.txt"}


@pytest.mark.only("opencode1")  # A run makes OpenCode 2 ask.
def test_a_policy_needs_a_server_that_asks_for_commands_and_edits(allow_sandbox, model):
    def start(permission, **options):
        project = allow_sandbox.project({"opencode.json": json.dumps({"permission": permission})})
        with connect(allow_sandbox.server, project) as client:
            return client.threads.start(**options).run("Go.")

    with pytest.raises(UnsupportedError, match="cannot enforce the policy, because the build agent may use edit"):
        start({"bash": "ask"}, policy=Policy())
    with pytest.raises(UnsupportedError, match="may use webfetch"):
        start({"bash": "ask", "edit": "ask"}, policy=Policy(fetch=["localhost"]))
    model.script("Hello.")
    with pytest.warns(UserWarning, match="the policy does not cover .*webfetch"):
        start({"bash": "ask", "edit": "ask"}, policy=Policy())


@pytest.fixture
def trusting(model, kind):
    with Sandbox(model, kind=kind, trust_project=True) as sandbox:
        yield sandbox


@pytest.mark.only("opencode1", "opencorvus")  # OpenCode 2 gives no error for a project that it opens later.
def test_an_error_about_settings_does_not_quote_them(trusting, kind):
    name = "opencode.json" if kind == "opencode" else ".opencorvus/opencorvus.jsonc"
    key = '{"apiKey": "sk-made-up"}'
    cases = {
        f'{{"provider": {{"x": {{"options": {key}}}}} oops}}': "line 1, column 59",
        f'{{"provider": [{key}]}}': "provider",
    }
    for text, cause in (cases | ({"\ufeff{}": "byte order mark"} if kind == "opencorvus" else {})).items():
        with (
            trusting.client(trusting.project({name: text})) as client,
            pytest.raises(OpenCorvusError, match=cause) as caught,
        ):
            client.threads.start()
        assert "sk-made-up" not in repr([caught.value, vars(caught.value)])
