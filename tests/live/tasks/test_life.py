"""A task from its start to its end, and on through messages that reopen it."""

import asyncio

import pytest

from opencorvus import NotFoundError, TurnInProgressError, UnsupportedError, WaitTimeoutError
from opencorvus.runs import Usage
from opencorvus.testing import fail, stall
from tests.support.tasks import complete, give_up, reach, release, stay_idle

PATIENCE = 200


def milestones(events):
    return [event.type for event in events if event.type.startswith("task.")]


def test_start_returns_during_the_first_turn(tape):
    tape.model.script([pause := stall(), complete("All tidy.")])
    with tape.client() as client:
        task = client.tasks.start("Tidy up", title="Spring cleaning", priority="high")
        assert (task.status, task.title) == ("active", "Spring cleaning")
        reach(tape, pause)
        with pytest.raises(WaitTimeoutError, match=rf"{task.id} has not ended after 0\.2 s"):
            task.wait(timeout=0.2)
        with pytest.raises(WaitTimeoutError):
            list(task.events(timeout=0.2))
        with pytest.raises(TurnInProgressError, match="still running"):
            task.retry()
        assert (task.refresh().status, task.refresh().priority) == ("active", "high")

        release(tape, pause)
        result = task.wait(timeout=PATIENCE)
        assert (result.id, result.status, result.summary, result.error) == (task.id, "completed", "All tidy.", None)
        assert (result.usage, result.unreported_steps, result.denied) == (Usage(), 1, [])
        assert task.status == "completed"
        assert task.wait(timeout=0) == task.cancel() == result
        assert task.artifacts() == []
    assert task.wait() == result


def test_each_execution_has_its_own_events_and_end(tape):
    tape.model.script(give_up("No disk."), complete("Second."), [pause := stall(), complete("Third.")])
    with tape.client() as client:
        task = client.tasks.start("Tidy up")
        first = list(task.events(timeout=PATIENCE))
        assert milestones(first) == ["task.execution.opened", "task.created", "task.failed"]
        stored = [event.sequence for event in first if event.sequence]
        assert stored == list(range(1, len(stored) + 1))
        failed = task.wait()
        assert (failed.execution, failed.status, failed.error) == (1, "failed", "No disk.")

        second = task.retry().wait(timeout=PATIENCE)
        assert (second.execution, second.status, second.summary) == (2, "completed", "Second.")

        assert task.followup("Plan it anew") is task
        assert task.status == "active"
        reach(tape, pause)
        with pytest.raises(WaitTimeoutError):
            task.wait(timeout=0.2)
        release(tape, pause)
        third = list(task.events(timeout=PATIENCE))
        assert milestones(third) == ["task.execution.reopened", "task.message", "task.completed"]
        assert task.wait().summary == "Third."

        rest = [event.sequence for event in task.events(after=stored[-1]) if event.sequence]
        assert rest == list(range(stored[-1] + 1, third[-1].sequence + 1))


def test_another_client_takes_the_task_up(tape):
    tape.model.script([pause := stall(), complete("First.")], complete("Second."))
    project = tape.project()
    with tape.client(project) as client:
        task_id = client.tasks.start("Tidy up", request_id="nightly-7").id
        reach(tape, pause)
        with pytest.raises(WaitTimeoutError):
            client.tasks.get(task_id).wait(timeout=1)
    release(tape, pause)

    with tape.client(project) as client, tape.client() as elsewhere:
        (listed,) = client.tasks.list()
        assert (listed.id, listed.title) == (task_id, "Tidy up")
        again = client.tasks.start("Other words", request_id="nightly-7")
        assert (again.id, again.wait(timeout=PATIENCE).summary) == (task_id, "First.")
        assert elsewhere.tasks.list() == client.tasks.list(status="failed") == client.tasks.list(search="cook") == []

        assert elsewhere.tasks.get(task_id).followup("More").wait(timeout=PATIENCE).summary == "Second."
        assert listed.wait(timeout=PATIENCE).summary == "Second."
        assert milestones(listed.events())[0] == "task.execution.reopened"
        for unknown in (task_id[:-4] + "0000", "../config"):
            with pytest.raises(NotFoundError):
                client.tasks.get(unknown)


def test_an_idle_task_is_not_waited_for_without_end(tape):
    tape.model.script(stay_idle(), complete("Woken."))
    with tape.client() as client:
        task = client.tasks.start("Tidy up")
        if tape.live:  # the server takes a while to begin its first turn, which also looks idle
            next(event for event in task.events(timeout=PATIENCE) if event.type == "interaction.requested")
        with pytest.raises(WaitTimeoutError, match=r"has done nothing for 1 s\. None of its agents is at work"):
            task.wait(idle_timeout=1)
        result = task.followup("Go on").wait(timeout=PATIENCE)
        assert (result.execution, result.summary, result.unread) == (1, "Woken.", [])


def test_a_followup_that_the_server_drops_is_reported(tape):
    tape.model.script([pause := stall(), complete()])
    with tape.client() as client:
        task = client.tasks.start("Tidy up")
        reach(tape, pause)
        task.followup("Also dust the shelves")
        release(tape, pause)
        with pytest.warns(UserWarning, match="ended before it read a follow-up"):
            result = task.wait(timeout=PATIENCE)
    assert (result.status, result.unread) == ("completed", ["Also dust the shelves"])


def test_async_cancel_and_retry(tape):
    tape.model.script(pause := stall(), fail(400, "Quota spent"))

    async def main():
        async with tape.async_client() as client:
            task = await client.tasks.start("Tidy up", "work")
            await asyncio.to_thread(reach, tape, pause)
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(task.wait(), 0.5)
            assert (await task.refresh()).status == "active"

            result = await task.cancel("Not needed")
            assert result.status == task.status == "cancelled"
            assert milestones([event async for event in task.events()])[-2:] == [
                "task.cancellation.requested",
                "task.cancelled",
            ]
            assert await task.cancel() == result
            assert [each.id for each in await client.tasks.list(status="cancelled", limit=1)] == [task.id]

            await task.retry()
            result = await (await client.tasks.get(task.id)).wait(timeout=PATIENCE)
            assert (result.execution, result.status) == (2, "failed")
            assert "Quota spent" in result.error
            assert (await task.cancel()).status == "failed"

    asyncio.run(main())


def test_a_wrong_model_or_squad_is_named(tape):
    with tape.client() as client:
        with pytest.raises(NotFoundError, match="did you mean scripted/main"):
            client.tasks.start("Tidy up", model="scripted/mian")
        with pytest.raises(NotFoundError, match="no squad 'nobody'"):
            client.tasks.start("Tidy up", squad="nobody")
        assert client.tasks.list() == []


@pytest.mark.only("opencode")
def test_opencode_has_no_tasks(sandbox, client, project):
    for use in (lambda: client.tasks.start("Tidy up"), lambda: client.tasks.get("tsk_1"), client.tasks.list):
        with pytest.raises(UnsupportedError, match="OpenCode has no tasks"):
            use()

    async def main():
        async with sandbox.async_client(project) as client:
            await client.tasks.start("Tidy up")

    with pytest.raises(UnsupportedError):
        asyncio.run(main())
