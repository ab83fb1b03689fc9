"""A `Policy` for a task. It judges real files, which no recording has."""

import pytest

from opencorvus import Policy, UnsupportedError
from opencorvus.testing import Sandbox, call
from tests.support.runs import shell
from tests.support.tasks import complete, dispatch, is_orchestrator, is_worker

SECRET = "made-up-secret"
FILES = {
    "src/a.py": "KEY = 1\n",
    ".gitignore": ".env\n",
    ".env": f"KEY={SECRET}\n",
    "vault/plan.txt": f"KEY={SECRET}\n",
}


@pytest.mark.only("opencorvus")
@pytest.mark.ripgrep
@pytest.mark.parametrize("worktree", [False, True])
def test_a_policy_holds_for_the_orchestrator_and_its_workers(corvus, worktree):
    model, project = corvus.model, corvus.project(FILES)
    reads = [call("read", filePath=path) for path in ("src/a.py", ".env", ".")]
    model.script(reads, dispatch(worktree=worktree), "Dispatched.", complete(), when=is_orchestrator)
    model.script(
        [call("write", filePath=path, content="new\n") for path in ("src/yes.txt", "no.txt")],
        [call("read", filePath=path) for path in ("vault/plan.txt", str(project / ".env"))],
        call("search_code", pattern="KEY"),
        call("read", filePath="."),
        shell("ls src"),
        "Written.",
        when=is_worker,
    )
    policy = Policy(edit=["src/**"], commands=["ls src"], hide=[".env", "/vault/"])
    with corvus.client(project, on_approval=lambda request: request.tool == "dispatch_agent") as client:
        result = client.tasks.start("Write a file", policy=policy).wait(timeout=250)
    assert result.status == "completed"
    denied = sorted(denial.input["filePath"] for denial in result.denied)
    assert denied == sorted([".env", ".", "no.txt", "vault/plan.txt", str(project / ".env")])
    assert {denial.request.kind for denial in result.denied} == {"read", "edit"}
    *_, found, tree, listed = [request for request in model.requests if is_worker(request)][-1].tool_results
    assert found.startswith("Found 1 matches") and "yes.txt" in listed
    assert "src/" in tree.splitlines() and not {"vault/", ".env"} & {*tree.splitlines()}
    told = "\n".join(str(request.body) for request in model.requests)
    assert "1: KEY = 1" in "\n".join(t for each in model.requests if is_orchestrator(each) for t in each.tool_results)
    assert SECRET not in told


@pytest.mark.only("opencorvus")
def test_a_task_that_once_worked_unasked_is_refused_a_policy(corvus, tmp_path):
    model, project = corvus.model, corvus.project()
    home = {"env": {"OPENCORVUS_HOME": str(tmp_path / "home")}, "kind": "opencorvus"}
    model.script(complete())
    with Sandbox(model, approvals="allow", **home) as free, free.client(project) as client:
        with pytest.warns(UserWarning, match="without asking"):
            task = client.tasks.start("Do nothing")
        task.wait(timeout=250)
    with Sandbox(model, **home) as asking, asking.client(project) as client:
        task = client.tasks.get(task.id)
        with pytest.raises(UnsupportedError, match="never asks in a task that once"):
            task.followup("Go on", policy=Policy())
