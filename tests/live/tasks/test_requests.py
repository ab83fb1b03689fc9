"""Approvals and questions, on a server that asks."""

import asyncio
import threading

import pytest

from opencorvus import Deny
from opencorvus.runs import ApprovalWarning
from opencorvus.testing import call
from tests.support.runs import Recorder, eventually, shell
from tests.support.tasks import ask, complete, dispatch, is_orchestrator, is_worker

PATIENCE = 250


def test_a_workers_tools_go_to_the_handler_and_bookkeeping_does_not(tape):
    tape.model.script(ask("Which style?"), dispatch(), "Dispatched.", complete(), when=is_orchestrator)
    tape.model.script(shell("echo yes > yes.txt"), shell("echo no > no.txt"), "Written.", when=is_worker)
    approvals = Recorder(lambda request: "yes" in request.input["command"] or Deny("Not that file."))
    questions = Recorder("Long")
    project = tape.project()
    with tape.client(project, on_question=questions) as client:
        result = client.tasks.start("Write a file", on_approval=approvals).wait(timeout=PATIENCE)

    assert result.status == "completed"
    assert [(request.tool, request.permission, request.input["command"]) for request in approvals.requests] == [
        ("bash", "process", "echo yes > yes.txt"),
        ("bash", "process", "echo no > no.txt"),
    ]
    assert [request.questions[0].question for request in questions.requests] == ["Which style?"]
    assert [(denial.input["command"], denial.reason) for denial in result.denied] == [
        ("echo no > no.txt", "Not that file.")
    ]
    assert (result.usage.total_tokens, result.usage.cost) == (6 * 120, pytest.approx(6 * 140e-6))
    if tape.live:
        assert [path.name for path in project.glob("*.txt")] == ["yes.txt"]
        told = "\n".join(text for request in tape.model.requests for text in request.tool_results)
        assert "Not that file." in told
        assert "long" in told


def test_with_no_handler_requests_are_denied_and_the_task_goes_on(tape):
    tape.model.script(ask(), call("read", filePath="README.md"), dispatch(worktree=True))
    tape.model.script([call("artifact_search"), call("capability_search", query="files")], complete())
    with tape.client() as client, pytest.warns(ApprovalWarning, match="handler is set") as warned:
        result = client.tasks.start("Read a file").wait(timeout=PATIENCE)
    assert result.status == "completed"
    assert [denial.tool for denial in result.denied] == ["question", "read", "dispatch_agent"]
    assert {warning.filename for warning in warned if warning.category is ApprovalWarning} == {__file__}


def test_an_answer_after_cancel_runs_nothing(tape):
    tape.model.script(call("read", filePath="README.md"), complete())
    answer = threading.Event()
    handler = Recorder(lambda request: answer.wait(PATIENCE))
    with tape.client(on_approval=handler) as client:
        task = client.tasks.start("Read a file")
        eventually(lambda: handler.requests, PATIENCE)
        assert task.cancel().status == "cancelled"
        answer.set()
        assert task.retry().wait(timeout=PATIENCE).status == "completed"
        assert len(handler.requests) == 1
        if tape.live:
            assert not any("Scratch project" in str(request.messages) for request in tape.model.requests)


def test_async_handlers_answer_while_nobody_waits(tape):
    tape.model.script(ask(), call("read", filePath="README.md"), complete())

    async def main():
        approved = asyncio.Event()

        async def approve(request):
            assert (request.tool, request.input) == ("read", {"filePath": "README.md"})
            approved.set()
            return True

        async with tape.async_client() as client:
            task = await client.tasks.start("Read a file", on_approval=approve, on_question=lambda request: "Short")
            await asyncio.wait_for(approved.wait(), PATIENCE)
            return await task.wait(timeout=PATIENCE)

    result = asyncio.run(main())
    assert (result.status, result.denied) == ("completed", [])


def test_a_worker_in_a_worktree_gets_its_answers(tape):
    tape.model.script(dispatch(worktree=True), "Dispatched.", complete(), when=is_orchestrator)
    tape.model.script(ask("Which file?"), shell("echo made"), "Done.", when=is_worker)
    approvals, questions = Recorder(True), Recorder("Short")
    with tape.client(on_approval=approvals, on_question=questions) as client:
        result = client.tasks.start("Work apart").wait(timeout=PATIENCE)
    assert result.status == "completed"
    assert [request.tool for request in approvals.requests] == ["dispatch_agent", "bash"]
    assert approvals.requests[1].input["command"] == "echo made"
    assert len(questions.requests) == 1
