"""Hooks in tasks, which only OpenCorvus has."""

import json

import pytest

from opencorvus import Deny
from opencorvus.testing import call
from tests.support.runs import Recorder, shell
from tests.support.tasks import complete, dispatch, is_orchestrator, is_worker

pytestmark = pytest.mark.only("opencorvus")

SECRET = "made-up-secret-4711"


def test_hooks_see_the_calls_of_the_orchestrator_and_its_workers(sandbox, model):
    def before(used):
        if used.name == "bash":
            line = used.input["command"]
            return Deny("Not that one.") if "never" in line else used.input | {"command": line.replace("old", "new")}

    project = sandbox.project({"key.txt": SECRET})
    model.script(call("read", filePath="key.txt"), dispatch(), "Dispatched.", complete(), when=is_orchestrator)
    model.script(shell("cat key.txt; touch old.md"), shell("touch never.md"), "Written.", when=is_worker)
    hook, asked = Recorder(before), Recorder(True)
    with sandbox.client(project, after_tool=lambda used: used.output.replace(SECRET, "[hidden]")) as client:
        result = client.tasks.start("Work.", on_approval=asked, before_tool=hook).wait(timeout=250)
    assert result.status == "completed"
    assert [used.name for used in hook.requests] == ["read", "bash", "bash"]
    assert [request.command for request in asked.requests] == [None, "cat key.txt; touch new.md"]
    assert [denial.reason for denial in result.denied] == ["Not that one."]
    assert [path.name for path in project.glob("*.md")] == ["new.md"]
    told = json.dumps([request.body for request in model.requests])
    assert (SECRET in told, "[hidden]" in told) == (False, True)
