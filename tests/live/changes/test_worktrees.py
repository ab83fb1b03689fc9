"""`client.worktrees`, and several projects on one server."""

import asyncio
import json
import time
import warnings
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from opencorvus import ChangeConflictError, OpenCorvusError, TurnCancelledError, TurnFailedError, TurnInProgressError
from opencorvus.testing import call, stall
from tests.support.changes import LINES, git_state, run_shell, shell, statuses, tree
from tests.support.runs import eventually


def answer_with(model, commands):
    """Have the model run the command that each prompt names, in whatever order the threads come."""

    def step(request):
        prompt = next(name for name in commands if name in str(request.messages))
        return "Done." if any(each["role"] == "tool" for each in request.messages) else shell(commands[prompt])

    model.respond(step)


def test_parallel_worktrees_are_isolated_and_apply_all_or_nothing(model, client, project):
    client.threads.list()
    (project / "draft.txt").write_text("mine\n")
    before, state = tree(project), git_state(project)
    commands = {
        "job-first": "sleep 2; sed -i 's/^line 1$/first/' app.py; echo build/ >> .gitignore; git branch mine",
        "job-last": "sed -i 's/^line 20$/last/' app.py; rm -r old; git commit -qam Work; sleep 1",
        "job-rival": "sed -i 's/^line 1$/rival/' app.py; echo a > new.txt",
    }
    answer_with(model, commands)

    def work(job):
        worktree = client.worktrees.create()
        assert not (worktree.path / "draft.txt").exists()
        assert not worktree.changes()
        thread = worktree.client.threads.start()
        assert [each.error for each in thread.run(job).tool_calls] == [None]
        assert thread.changes() == worktree.changes()
        return worktree

    with ThreadPoolExecutor(3) as pool:
        first, last, rival = pool.map(work, commands)
    with first, last, rival:
        assert (tree(project), git_state(project)) == (before, state)
        assert b"opencorvus" not in first.changes().patch
        assert statuses(first.apply()) == {".gitignore": "modified", "app.py": "modified"}
        assert statuses(last.apply()) == {"app.py": "modified", "old/gone.txt": "deleted"}
        assert not last.apply()
        assert (project / "app.py").read_text() == LINES.replace("line 1\n", "first\n").replace("line 20", "last")
        assert (project / ".gitignore").read_text().startswith("*.log\n.env\nbuild/\n")
        applied = tree(project)
        with pytest.raises(ChangeConflictError) as conflict:
            rival.apply()
        assert (conflict.value.paths, tree(project), git_state(project)) == (["app.py"], applied, state)
    assert not any(worktree.path.parent.exists() for worktree in (first, last, rival))
    with pytest.raises(OpenCorvusError, match="has been removed"):
        first.changes()


@pytest.mark.only("opencode2")
def test_removing_a_worktree_stops_its_run(model, client):
    model.script(stall())
    with client.worktrees.create() as worktree:
        run = worktree.client.threads.start().run_streamed("Go")
        eventually(lambda: model.requests)
    with pytest.raises(TurnCancelledError):
        run.result()
    assert not worktree.path.exists()


@pytest.mark.only("opencode1", "opencorvus")  # This test reads their event route.
def test_removing_a_worktree_stops_its_run_and_releases_it(model, sandbox, project):
    def double(number: int) -> int:
        return 2 * number

    async def main():
        async with sandbox.async_client(project) as client:
            async with client.worktrees.create() as worktree:
                thread = await worktree.client.threads.start(tools=[double])
                run = await thread.run_streamed("Go")
                await asyncio.to_thread(eventually, lambda: len(model.requests) == 2)
                with pytest.raises(TurnInProgressError):
                    await client.projects.release(worktree.path)
                disposed = asyncio.create_task(asyncio.to_thread(next, disposals))
            with pytest.raises(TurnCancelledError):
                await run.result()
            assert (await disposed) == str(worktree.path)
            result = await (await client.threads.start(tools=[double])).run("Go")
            assert result.tool_calls[0].output == "6"
        assert not worktree.path.exists()

    server = sandbox.server
    model.script(call("double", number=2), stall(), call("double", number=3), "Done.")
    with httpx.stream("GET", f"{server.url}/global/event", auth=(server.username, server.password), timeout=60) as feed:
        events = (json.loads(line[5:]) for line in feed.iter_lines() if line.startswith("data:"))
        disposals = (each["directory"] for each in events if each["payload"]["type"] == "server.instance.disposed")
        asyncio.run(main())


def test_a_released_project_opens_again_with_its_python_tools(model, client):
    def double(number: int) -> int:
        return 2 * number

    thread = client.threads.start(tools=[double])
    model.script(call("double", number=2), "Done.", call("double", number=3), "Done.")
    assert thread.run("Go").tool_calls[0].output == "4"
    client.projects.release()
    assert thread.run("Again").tool_calls[0].output == "6"


def test_a_key_finds_one_thread_through_a_link_and_through_the_real_path(model, client, project, tmp_path):
    (tmp_path / "link").symlink_to(project)
    linked = client.with_options(directory=tmp_path / "link")
    for key, (maker, finder) in {"by link": (linked, client), "by path": (client, linked)}.items():
        made, found = maker.threads.get_or_create(key), finder.threads.get_or_create(key)
        assert found.id == made.id
        run_shell(model, found, f"echo a > '{key}'", timeout=60)
        assert statuses(made.changes()) == {key: "added"}


@pytest.mark.only("opencorvus")
@pytest.mark.parametrize("approvals", ["ask", "allow"])
def test_opening_a_project_waits_for_the_clients_tools(model, request, approvals):
    sandbox = request.getfixturevalue("sandbox" if approvals == "ask" else "allow_sandbox")
    options = {"on_approval": lambda request: True} if approvals == "ask" else {}
    first, second = sandbox.project(), sandbox.project()
    answer_with(model, {"job-slow": "touch started; sleep 8", "job-quick": "echo a"})
    with sandbox.client(first, **options) as client, warnings.catch_warnings(action="ignore"):
        slow = client.threads.start().run_streamed("job-slow")
        eventually((first / "started").exists)
        quick = client.with_options(directory=second).threads.start().run("job-quick")
        assert [each.error for each in (*slow.result().tool_calls, *quick.tool_calls)] == [None, None]


@pytest.mark.only("opencorvus")
@pytest.mark.parametrize("has_approved_before", [False, True])
def test_a_projects_first_approval_does_not_break_anothers_tool(model, sandbox, has_approved_before):
    def step(request):
        if any(each["role"] == "tool" for each in request.messages):
            return "Done."
        if "job-late" not in str(request.messages):
            return shell("touch started; sleep 5")
        deadline = time.monotonic() + 3
        eventually(lambda: (first / "started").exists() or time.monotonic() > deadline)
        return shell("echo a")

    first, second = sandbox.project(), sandbox.project()
    with sandbox.client(first, on_approval=lambda request: True) as client:
        threads = client.threads.start(), client.with_options(directory=second).threads.start()
        if has_approved_before:
            run_shell(model, client.threads.start(), "echo a")
        model.respond(step)
        runs = [threads[1].run_streamed("job-late"), threads[0].run_streamed("job-early")]
        assert [run.result().tool_calls[0].error for run in runs] == [None, None]


@pytest.mark.only("opencorvus")
def test_a_call_that_another_client_broke_fails_the_run(model, sandbox, thread, project):
    model.script(shell("touch started; until [ -e go-on ]; do sleep 0.1; done; touch done"), "All is well.")
    run = thread.run_streamed("Go")
    eventually((project / "started").exists)
    with sandbox.client() as other:
        other.threads.start()
    (project / "go-on").touch()
    with pytest.raises(TurnFailedError, match="bash, whose work may be done"):
        run.result()
    assert (project / "done").exists()


@pytest.mark.only("opencorvus")
def test_a_python_tool_that_opens_a_project_does_not_wait_for_itself(model, client, sandbox):
    def look_elsewhere() -> str:
        return client.with_options(directory=sandbox.project()).threads.start().id

    model.script(call("look_elsewhere"), "Done.")
    with pytest.raises(TurnFailedError, match="look_elsewhere, whose work may be done"):
        client.threads.start(tools=[look_elsewhere]).run("Go", timeout=120)
