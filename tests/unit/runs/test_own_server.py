"""Whether a handler is ever called, on an OpenCode whose permissions the SDK did not set."""

import json
import warnings

import pytest

from opencorvus import UnsupportedError, approve_all
from opencorvus._backends import plugin_setup
from opencorvus._backends.opencode1 import rules
from opencorvus.runs import ApprovalWarning
from opencorvus.testing import Sandbox, call
from tests.support.runs import Recorder, shell
from tests.support.servers import Foreign

pytestmark = pytest.mark.only("opencode")


@pytest.fixture(scope="module")
def plain(agent_session_sandbox):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(rules._POLICY, "allow", {})
        # On OpenCode 2, the plugin enforces `approvals`. A user's own server loads it without that option.
        patch.setattr(plugin_setup, "plugin_entries", lambda url, *settings: [url])
        sandbox = Sandbox(agent_session_sandbox.model, kind="opencode", approvals="allow")
    with sandbox:
        yield sandbox


def stranger(sandbox, directory, **options):
    return Foreign(sandbox).client(directory, **options)


@pytest.fixture
def client(plain):
    with stranger(plain, plain.server.directory, approvals="allow") as client:
        yield client


def test_the_rules_of_an_allow_list_do_not_pass_for_asking(client, model):
    model.script("Hello.")
    thread = client.threads.start(allowed_tools=["bash"])
    thread.run("Go.")
    with pytest.raises(UnsupportedError, match="on_approval would never be called"):
        client.threads.resume(thread.id, on_approval=approve_all)


@pytest.mark.only("opencode2")
def test_a_session_that_asks_by_itself_needs_no_warning_where_sub_agents_inherit_its_rules(plain, model):
    with stranger(plain, plain.server.directory) as client, warnings.catch_warnings():
        warnings.simplefilter("error", ApprovalWarning)
        body = {"title": "Theirs", "location": {"directory": str(plain.server.directory)}}
        body["permissions"] = [{"action": "shell", "resource": "*", "effect": "ask"}]
        session = client.request("POST", "/api/session", json=body)["data"]
        thread = client.threads.resume(session["id"], on_approval=lambda request: False)
        for each in (thread, thread.fork()):
            model.script(shell("ls"), "Fine.")
            assert [denial.tool for denial in each.run("Go.").denied] == ["bash"]


@pytest.mark.only("opencode1")
def test_a_session_that_asks_by_itself_warns_of_its_sub_agents_and_so_does_its_fork(plain, client, model):
    permission = [{"permission": "bash", "pattern": "*", "action": "ask"}]
    session = client.request("POST", "/session", json={"title": "Theirs", "permission": permission})
    with stranger(plain, plain.server.directory) as wary, pytest.raises(UnsupportedError, match="do not inherit"):
        wary.threads.resume(session["id"], on_approval=lambda request: False)
    thread = client.threads.resume(session["id"], on_approval=lambda request: False)
    for each in (thread, thread.fork()):
        model.script(shell("ls"), "Fine.")
        with pytest.warns(ApprovalWarning, match="sub-agents do not inherit"):
            assert [denial.tool for denial in each.run("Go.").denied] == ["bash"]


def test_a_server_that_asks_only_before_reading_takes_a_handler(plain, model):
    project = plain.project({"opencode.json": json.dumps({"permission": {"read": "ask"}}), "note.txt": "Secret"})
    model.script(call("read", filePath=str(project / "note.txt")), "Fine.")
    with stranger(plain, project) as client:
        client.threads.start(on_approval=(asked := Recorder(False))).run("Go.")
    assert [request.tool for request in asked.requests] == ["read"]
