"""The permission rules of a project's settings keep their order, so no denial is weakened."""

import json

import pytest

from opencorvus import UnsupportedError, approve_all
from opencorvus.testing import Sandbox, call
from tests.support.runs import shell

pytestmark = pytest.mark.only("opencode")
NO_RM = {"bash": {"rm *": "deny"}}


def project_with(sandbox, permission):
    return sandbox.project({"opencode.json": json.dumps({"permission": permission}), "keep.txt": "kept"})


def test_a_denial_after_a_wildcard_holds(sandbox, model):
    project = project_with(sandbox, {"*": "ask"} | NO_RM)
    model.script(shell("rm keep.txt"), shell("touch made.txt"), "Done.")
    with Sandbox(model, kind="opencode", directory=project) as own, own.client(project) as client:
        client.threads.start(on_approval=approve_all).run("Go.")
    assert {path.name for path in project.glob("*.txt")} == {"keep.txt", "made.txt"}


def test_an_exception_after_a_denial_of_everything_holds(sandbox, model):
    project = project_with(sandbox, {"*": "deny", "read": "allow"})
    model.script(call("read", filePath="keep.txt"), shell("rm keep.txt"), "Done.")
    with Sandbox(model, kind="opencode", directory=project) as own, own.client(project) as client:
        result = client.threads.start(on_approval=approve_all).run("Go.")
    assert "kept" in result.tool_calls[0].output
    assert (project / "keep.txt").exists()


@pytest.mark.only("opencode1")  # The SDK gives OpenCode 2 no rule that could override one.
def test_a_server_whose_rules_would_override_another_projects_denial_refuses_it(sandbox, model):
    with (
        Sandbox(model, kind="opencode", directory=project_with(sandbox, NO_RM | {"*": "ask"})) as own,
        own.client(project_with(sandbox, {"*": "ask"} | NO_RM)) as client,
        pytest.raises(UnsupportedError, match="permission rules that this server was not started for"),
    ):
        client.threads.start(on_approval=approve_all).run("Go.")
