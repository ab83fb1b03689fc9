"""A thread's open approvals and questions, listed and answered from any process, with or without a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._agent.answers import Answer
from .._agent.approval_policy import Decider, Granted, read_decision, touches_hidden
from .._agent.approval_queue import ApprovalQueue
from .._base import checks
from .._base.logs import log
from .._dialects import routes
from .._values.approvals import ApprovalRequest, Defer, Denial, Deny, QuestionRequest, Request
from .._values.policy import HIDDEN
from ..errors import NotFoundError, UnsupportedError
from ._approvals import TurnApprovals
from ._history import read_turn, stored_turns
from ._queue import RunQueue
from ._timing import Timing
from ._turn import Turn

if TYPE_CHECKING:
    from ._session import ThreadSession


class _UnlistedError(UnsupportedError):
    """The thread may wait for an approval that the server cannot list."""


class _Collector(ApprovalQueue):
    """Keeps the requests, and answers none."""

    def __init__(self, thread: ThreadSession) -> None:
        super().__init__(thread.core, thread.dialect, Decider(None, None), warn=log.debug, on_error=log.debug)
        self.asked: list[Request] = []
        self.unserved: list[Request] = []  # for Python tools, which only a run allows by itself

    def ask(self, request: Request) -> None:
        self.asked.append(request)

    def deny(self, request: Request, reason: str, error: BaseException | None = None) -> None:
        self.unserved.append(request)


async def pending(thread: ThreadSession) -> list[Request]:
    """The requests that the running turn waits for. The servers also list those of turns that were stopped."""
    core, dialect = thread.core, thread.dialect
    turn, found = Turn(dialect, thread.id, lambda event: None), _Collector(thread)
    with thread.errors():
        async for messages in stored_turns(core, thread.id):
            turn.expect(messages[0]["info"]["id"])
            break
        if not turn.prompts or not dialect.is_busy((await routes.statuses(core)).get(thread.id, {"type": "idle"})):
            return []
        await read_turn(core, dialect, turn)
    approvals = TurnApprovals(core, dialect, turn, found, lambda event: None, Timing(), thread.session["directory"])
    await approvals.restore(core, after_gap=True)

    requests = {request.id: request for request in found.asked}
    if asking := _asking(thread):  # it knows what the server cannot list, and the denials that are yet to be sent
        requests |= {request.id: request for request in asking.open_requests()}
        for denial in asking.denied:
            requests.pop(denial.request.id, None)
    elif approvals.in_doubt:
        raise _UnlistedError(
            "the server cannot list its approvals while one of the project's lacks an optional argument: "
            "resolve() still takes the id that the handler was given"
        )
    else:
        requests |= {request.id: request for request in found.unserved}
    return list(requests.values())


async def resolve(thread: ThreadSession, request_id: str, decision: object) -> None:
    """Answer one of the thread's open requests. Nothing is sent if the decision does not fit it."""
    checks.text("request_id", request_id)
    try:
        request = next((each for each in await pending(thread) if each.id == request_id), None)
    except _UnlistedError:
        request = await _unlisted(thread, request_id)
    if request is None:
        raise _not_open(thread, request_id)
    if isinstance(decision, Defer):
        return
    verdict, policy = read_decision(request, decision), thread.decider.policy
    if policy and isinstance(request, ApprovalRequest) and touches_hidden(policy, request):
        verdict = read_decision(request, Deny(HIDDEN))
    if isinstance(request, QuestionRequest):
        answer = Answer.to_question(request_id, verdict.answers if isinstance(verdict, Granted) else None)
    else:
        answer = Answer.to_approval(thread.dialect, request_id, verdict.reason if isinstance(verdict, Denial) else None)
    if isinstance(verdict, Denial) and (asking := _asking(thread)):
        asking.explain(verdict)
    try:
        await answer.route(thread.core, request_id, json=answer.body)
    except NotFoundError as error:
        raise _not_open(thread, request_id) from error


async def _unlisted(thread: ThreadSession, request_id: str) -> Request | None:
    """An approval that is known only by its id. The server's reply will tell whether it was open."""
    for raw in await routes.questions(thread.core):
        if raw["id"] == request_id:
            raise UnsupportedError("the server cannot list its approvals: answer this question with attach()")
    return ApprovalRequest(request_id, "", {}, "", thread.id, {})


def _asking(thread: ThreadSession) -> ApprovalQueue | None:
    """The requests of the run with which this client follows the thread, if it does."""
    runs = RunQueue.of(thread.core).runs(thread.id)
    return next((run.asking for run in runs if run.asking), None)


def _not_open(thread: ThreadSession, request_id: str) -> NotFoundError:
    text = f"thread {thread.id} has no open request {request_id!r}: it was answered or withdrawn, or its turn has ended"
    return NotFoundError(text, status_code=404)
