"""What a task did, what it left undone, and what the server did to it."""

import asyncio
import os
import signal
import subprocess
import threading
import warnings

import pytest

from opencorvus import Budget, DirtyTreeError, OpenCorvus, UnsupportedError, approve_all, start_server
from opencorvus.testing import Sandbox, call, isolated_env, stall
from tests.support.cassette import HAS_OPENCORVUS
from tests.support.runs import Recorder
from tests.support.tasks import (
    ask,
    complete,
    completing_tasks,
    dispatch,
    is_orchestrator,
    is_worker,
    reach,
    release,
    slim_with_progress,
)

PATIENCE = 250
needs_opencorvus = pytest.mark.skipif(not HAS_OPENCORVUS, reason="needs OpenCorvus: set OPENCORVUS_BIN_PATH")


def git(project, *arguments, **how):
    identity = ["-c", "user.name=t", "-c", "user.email=t@localhost"]
    subprocess.run(["git", *identity, *arguments], cwd=project, check=True, capture_output=True, **how)


def shell(command):
    return call("bash", command=command, description="Work")


def listed(changes):
    return {file.path: file.status for file in changes.files}


def test_changes_leave_out_the_users_work_before_between_and_after(corvus, tmp_path):
    project = corvus.project({"a.txt": "".join(f"{n}\n" for n in range(20))})
    (project / "before").write_text("mine")
    git(project, "clone", "-q", ".", tmp_path / "clone")
    corvus.model.script([first := stall(), complete()], [second := stall(), complete()], third := stall())
    with corvus.client(project) as client:
        task = client.tasks.start("Tidy up", allow_dirty=True)
        first.wait(PATIENCE)
        subprocess.run("sed -i 1s/0/task/ a.txt; printf '\\0\\377' >é.bin; chmod +x é.bin", shell=True, cwd=project)
        assert listed(task.changes()) == {"a.txt": "modified", "é.bin": "added"}
        first.release()
        task.wait(PATIENCE)

        subprocess.run("echo mine >>a.txt; echo mine >between", shell=True, cwd=project)
        task.followup("More", allow_dirty=True)
        second.wait(PATIENCE)
        (project / "second").write_text("task")
        second.release()
        task.wait(PATIENCE)
        assert listed(task.changes(execution=2)) == {"second": "added"}
        (project / "after").write_text("mine")
        git(project, "add", "after")
        git(project, "commit", "-m", "Mine")
        changes = task.changes()
        assert listed(changes) == {"a.txt": "modified", "second": "added", "é.bin": "added"}
        assert b"mine" not in changes.patch
        git(tmp_path / "clone", "apply", input=changes.patch)
        assert (tmp_path / "clone/é.bin").read_bytes() == b"\0\xff"
        assert os.access(tmp_path / "clone/é.bin", os.X_OK)

        task.followup("More")
        third.wait(PATIENCE)
        (project / "second").unlink()
        task.cancel()
        assert listed(task.changes(execution=3)) == {"second": "deleted"}
        with pytest.raises(ValueError, match="no execution 4"):
            task.changes(execution=4)


def test_work_left_in_a_worktree_is_named_and_progress_is_whole(tape):
    tape.edit = slim_with_progress
    tape.model.script(dispatch(worktree=True), "Dispatched.", complete(), when=is_orchestrator)
    tape.model.script(ask(), shell("echo made >made.txt"), "It is all done now.", when=is_worker)
    approvals, questions, budget = Recorder(True), Recorder("Short"), Budget(usd=5)

    def story(events):
        said = "".join(event.text for event in events if (event.type, event.agent) == ("text", "universal-build"))
        return said, sorted((event.agent, event.call.name, event.type) for event in events if "tool" in event.type)

    async def main():
        async with tape.async_client(on_approval=approvals, on_question=questions) as client:
            task = await client.tasks.start("Work apart", budget=budget)
            with pytest.warns(UserWarning, match=r"universal-build left 'made\.txt' in .*worktree"):
                live = [event async for event in task.progress(timeout=PATIENCE)]
            return await task.wait(), live, [event async for event in task.progress()]

    result, live, afterwards = asyncio.run(main())
    assert [(work.agent, work.paths) for work in result.unmerged] == [("universal-build", ["made.txt"])]
    assert story(live) == story(afterwards)
    assert (story(live)[0], len(story(live)[1])) == ("It is all done now.", 8)
    assert [event.total for event in live if event.type == "usage"][-1].total_tokens == result.usage.total_tokens
    agents = [request.agent for request in approvals.requests + questions.requests]
    assert agents == ["orchestrator", "universal-build", "universal-build"]
    assert (result.unreported_steps, budget.unreported_steps) == (1, 2)  # The budget adds the call for memory.
    assert "incomplete" in repr(budget)


def test_another_active_task_is_named(tape):
    tape.model.script([pause := stall(), complete()], complete())
    with tape.client(project := tape.project()) as client:
        first = client.tasks.start("Tidy up")
        reach(tape, pause)
        (project / "half done").write_text("x")
        tape.mark("edit")
        with pytest.raises(DirtyTreeError, match=rf"{first.id} \(Tidy up\).*worktree of its own"):
            client.tasks.start("Cook")
        with warnings.catch_warnings(action="error"), pytest.raises(UserWarning, match=rf"{first.id}.*worktree"):
            client.tasks.start("Cook", allow_dirty=True)
        release(tape, pause)
        assert first.wait(PATIENCE).status == "completed"


def test_a_task_in_a_worktree_of_its_own_stays_apart(corvus, tmp_path):
    project, apart = corvus.project(), tmp_path.resolve() / "apart"
    git(project, "worktree", "add", apart)
    corvus.model.script([pause := stall(), complete()], complete())
    with corvus.client(project) as client, corvus.client(apart) as other, warnings.catch_warnings():
        warnings.filterwarnings("error", ".*active task")
        first = client.tasks.start("Tidy up")
        pause.wait(PATIENCE)
        (project / "first").write_text("x")
        second = other.tasks.start("Cook")
        assert second.wait(PATIENCE).status == "completed"
        pause.release()
        first.wait(PATIENCE)
        assert (listed(first.changes()), listed(second.changes())) == ({"first": "added"}, {})


def test_a_file_that_changes_as_the_task_starts(corvus):
    project, stop = corvus.project(), threading.Event()
    corvus.model.respond(completing_tasks())

    def change_once_it_exists(client):
        while not stop.wait(0.005):
            if client.task.list(status="active").tasks:
                return (project / "late").write_bytes(os.urandom(8))

    with corvus.client(project) as client:
        for _ in range(5):  # the server may be quicker
            (changer := threading.Thread(target=change_once_it_exists, args=[client])).start()
            task = client.tasks.start("Tidy up", allow_dirty=True)
            result = task.wait(PATIENCE)
            changer.join()
            if result.status == "failed":
                break
        assert "call tasks.start() again" in result.error
        with pytest.raises(UnsupportedError, match=r"call tasks\.start\(\) again"):
            task.retry(allow_dirty=True)
        assert client.tasks.start("Tidy up", allow_dirty=True).wait(PATIENCE).status == "completed"


@needs_opencorvus
@pytest.mark.timeout(500)
def test_opencorvus_is_killed_with_an_approval_open(tmp_path):
    asked, over = threading.Event(), threading.Event()
    env = isolated_env(tmp_path / "home")
    with Sandbox(kind="opencorvus", env=env) as sandbox:
        model, project = sandbox.model, sandbox.project()
        model.script(dispatch(), "Dispatched.", when=is_orchestrator)
        model.script(shell("touch ran"), when=is_worker)
        model.respond(completing_tasks())
        with sandbox.client(project) as client:
            task_id = client.tasks.start("Work", on_approval=lambda request: asked.set() or over.wait(PATIENCE)).id
            assert asked.wait(PATIENCE)
            os.kill(sandbox.server.pid, signal.SIGKILL)
        over.set()
        with (
            start_server(kind="opencorvus", directory=project, env=env, config=model.config()) as server,
            OpenCorvus(server.url, password=server.password, directory=project) as client,
            pytest.warns(UserWarning, match="crash of the server cut off 'bash'"),
        ):
            result = client.tasks.get(task_id, on_approval=approve_all).wait(PATIENCE)
        assert (result.status, [call.input["command"] for call in result.lost]) == ("completed", ["touch ran"])
        assert not (project / "ran").exists()


@needs_opencorvus
def test_opencorvus_runs_no_git_hook_of_an_untrusted_checkout(tmp_path):
    with Sandbox(kind="opencorvus", trust_project=False) as sandbox:
        project = sandbox.project({"gone": "x"})
        for name in ("pre-commit", "post-commit", "reference-transaction", "post-index-change", "post-checkout"):
            (project / ".git/hooks" / name).write_text(f"#!/bin/sh\necho {name} >>{tmp_path}/ran\n")
            (project / ".git/hooks" / name).chmod(0o755)
        (project / "gone").unlink()
        sandbox.model.script([pause := stall(), complete()])
        with sandbox.client(project) as client:
            task = client.tasks.start("Tidy up", allow_dirty=True, on_approval=lambda request: False)
            pause.wait(PATIENCE)
            (project / "new").write_text("x")
            pause.release()
            assert task.wait(PATIENCE).status == "completed"
            assert listed(task.changes()) == {"new": "added"}
    assert not (tmp_path / "ran").exists()
