"""Requests that a server makes only after a crash, or whose call it has lost."""

import json
import threading

import httpx
import pytest

from opencorvus import OpenCorvus
from opencorvus._backends.opencorvus.opening import OpeningLock, TaskGuard
from opencorvus._core.io import drive
from opencorvus._permissions.decision import Permissions
from opencorvus.tasks._approvals import TaskApprovals
from tests.support.runs import Recorder, eventually

OPTIONS = [{"value": "acknowledge_unknown", "label": "Go on"}]
GATE = {"activity_reconciliation": {"request_id": "x"}, "questions": [{"question": "Go on?", "options": OPTIONS}]}
CALL = {"providerKind": "projected", "toolName": "manage_task", "tool": {"messageID": "msg_1", "callID": "call_1"}}


def unhooked(request, call, directory):
    return call.input


@pytest.fixture
def pending():
    """Makes an intake for one pending interaction. Returns it, the answers that it sends and its errors."""

    def make(type, payload, session_id=None, parts=()):
        interaction = {"id": "int_1", "externalID": "req_1", "taskID": "tsk_1", "sessionID": session_id, "type": type}
        interaction |= {"status": "pending", "title": "", "body": "A crash.", "orderKey": "", "payload": payload}
        answers, errors = [], []

        def reply(request):
            if request.method == "POST":
                answers.append((request.url.path, json.loads(request.content)))
                return httpx.Response(200, json=True)
            if request.url.path.endswith("/interactions"):
                return httpx.Response(200, json=[interaction | {"time": {"created": 5, "updated": 5}}])
            if "/message/" in request.url.path and parts:
                return httpx.Response(200, json={"info": {}, "parts": parts})
            return httpx.Response(404)

        core = OpenCorvus("http://localhost", transport=httpx.MockTransport(reply))._runtime
        return TaskApprovals(core, "tsk_1", lambda text: None, errors.append), answers, errors

    return make


def test_a_question_that_cannot_be_refused_is_an_error_until_it_is_answered(pending):
    intake, answers, errors = pending("question", GATE)
    drive(intake.queue_open_requests(0, Permissions(None, None), unhooked, TaskGuard(intake._runtime)))
    assert "on_question must answer, and cannot refuse: A crash." in str(eventually(lambda: errors)[0])
    drive(
        intake.queue_open_requests(0, Permissions(None, lambda request: "Go on"), unhooked, TaskGuard(intake._runtime))
    )
    assert eventually(lambda: answers) == [("/interaction/int_1/reply", {"answers": [["acknowledge_unknown"]]})]


def test_a_call_that_cannot_be_read_is_denied_unasked(pending):
    intake, answers, _ = pending("permission", CALL, "ses_1")
    drive(
        intake.queue_open_requests(
            0, Permissions(handler := Recorder(True), None), unhooked, TaskGuard(intake._runtime)
        )
    )
    ((path, body),) = eventually(lambda: answers)
    assert (path, body["decision"], handler.requests) == ("/permission/req_1/reply", "deny", [])


@pytest.mark.parametrize("stopped", [False, True])
def test_an_approval_that_waits_for_another_project_is_sent_only_if_the_task_goes_on(pending, stopped):
    part = {"id": "prt_1", "sessionID": "ses_1", **CALL["tool"], "tool": "manage_task"}
    intake, answers, errors = pending(
        "permission", CALL, "ses_1", [part | {"state": {"status": "running", "input": {}}}]
    )
    gate, guard = OpeningLock.of(intake._runtime), TaskGuard(intake._runtime)
    gate.openings = 1
    drive(intake.queue_open_requests(0, Permissions(None, None), unhooked, guard))
    eventually(lambda: gate.waiters._signals)
    assert not answers
    if stopped:
        intake.close()
        guard.withdraw()
    gate.openings = 0
    gate.waiters.notify()
    eventually(lambda: all(thread.name != "opencorvus-approval" for thread in threading.enumerate()))
    assert ([body["decision"] for _, body in answers], errors) == ([] if stopped else ["allow_once"], [])
