"""OpenCorvus loses the result of a running call when it opens another project, or that project first asks."""

import asyncio
import threading
import time
import warnings

import pytest

from opencorvus import approve_all
from opencorvus.testing import call
from tests.support.runs import eventually
from tests.support.tasks import complete, dispatch, is_orchestrator, is_worker, slim_with_progress

PATIENCE = 250


def shell(command):
    return call("bash", command=command, description="Work")


def script_worker(model, command):
    model.script(dispatch(), "Dispatched.", complete(), when=is_orchestrator)
    model.script(shell(command), "Done.", when=is_worker)


def outputs(events):
    calls = (event.call for event in events if event.type == "tool_finished")
    return [(each.error or each.output).strip() for each in calls if each.name == "bash"]


def test_opening_a_project_waits_for_a_tasks_tool_and_no_longer(corvus):
    corvus.model.script(dispatch(), "Dispatched.", when=is_orchestrator)
    corvus.model.script(shell("touch started; sleep 6; echo whole"), "Done.", when=is_worker)
    opened = threading.Event()
    corvus.model.respond(lambda request: opened.wait(PATIENCE) and complete())
    with corvus.client(project := corvus.project(), on_approval=approve_all) as client:
        task = client.tasks.start("Work")
        eventually((project / "started").exists)
        client.with_options(directory=corvus.project()).threads.start()
        assert task.status == "active"
        opened.set()
        assert task.wait(PATIENCE).lost == []
        assert outputs(task.progress()) == ["whole"]


@pytest.mark.parametrize("together", [False, True])
def test_tasks_in_several_projects_keep_their_results(corvus, together):
    def step(request):
        if is_worker(request):
            return "Done." if request.tool_results else shell("touch started; sleep 5; echo whole")
        if not any(message["role"] == "tool" for message in request.messages):
            time.sleep(4 * ("job-late" in str(request.messages)))
            return dispatch()
        return "Dispatched." if request.messages[-1]["role"] == "tool" else complete()

    async def main():
        async with corvus.async_client(first, on_approval=approve_all) as client:
            early, late = client.tasks.start("job-early"), client.with_options(directory=second).tasks.start("job-late")
            if together:
                tasks = await asyncio.gather(early, late)
            else:
                tasks = [await early]
                await asyncio.to_thread(eventually, (first / "started").exists)
                tasks.append(await late)
            return [outputs([event async for event in task.progress(timeout=PATIENCE)]) for task in tasks]

    first, second = corvus.project(), corvus.project()
    corvus.model.respond(step)
    assert asyncio.run(main()) == [["whole"], ["whole"]]


def test_a_call_that_another_client_broke_is_reported(tape):
    tape.edit = slim_with_progress
    script_worker(tape.model, "touch started; until [ -e go-on ]; do sleep 0.1; done")
    with tape.client(project := tape.project(), on_approval=approve_all) as client:
        task = client.tasks.start("Work")
        if tape.live:
            eventually((project / "started").exists)
            with tape.sandbox.client() as other:
                other.threads.start()
            (project / "go-on").touch()
        with warnings.catch_warnings(record=True, action="always") as caught:
            result = task.wait(PATIENCE)
    assert [each.name for each in result.lost] == ["bash"]
    assert any("lost the result of 'bash', whose work may be done" in str(each.message) for each in caught)
