"""A thread's open approvals and questions, listed and answered from any process, with or without a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._backends import plugin
from .._backends.message_api import routes
from .._core import checks
from .._core.logs import log
from .._permissions import hook_inputs as inputs
from .._permissions.answers import Answer
from .._permissions.decision import Decider, Granted, read_decision, touches_hidden
from .._permissions.queue import ApprovalQueue
from .._policy.policy import HIDDEN
from .._values.approvals import ApprovalRequest, Defer, Denial, Deny, QuestionRequest, Request
from ..errors import NotFoundError, UnsupportedError
from ._approvals import TurnApprovals
from ._history import read_turn, stored_turns
from ._queue import RunQueue
from ._timing import Timing
from ._turn import Turn

if TYPE_CHECKING:
    from ._thread_state import ThreadSession

_UNLISTED = (
    "the server cannot list its approvals while one of the project's lacks an optional argument, so it is not known "
    "which are this thread's or what they would do: try again once that one is answered, or interrupt() its thread"
)


class _Collector(ApprovalQueue):
    """Keeps the requests, and answers none."""

    def __init__(self, thread: ThreadSession) -> None:
        super().__init__(thread.runtime, thread.dialect, Decider(None, None), warn=log.debug, on_error=log.debug)
        self.asked: list[Request] = []
        self.unserved: list[Request] = []  # for Python tools, which only a run allows by itself

    def ask(self, request: Request) -> None:
        self.asked.append(request)

    def deny(self, request: Request, reason: str, error: BaseException | None = None) -> None:
        self.unserved.append(request)


async def pending(thread: ThreadSession) -> list[Request]:
    """The requests that the running turn waits for."""
    requests, is_complete = await _open_requests(thread)
    if not is_complete:
        raise UnsupportedError(_UNLISTED)
    return list(requests.values())


async def _open_requests(thread: ThreadSession) -> tuple[dict[str, Request], bool]:
    """The turn's requests by id, and whether those are all. The servers also list those of turns that were stopped."""
    runtime, dialect = thread.runtime, thread.dialect
    turn, found = Turn(dialect, thread.id, lambda event: None), _Collector(thread)
    with thread.errors():
        async for messages in stored_turns(runtime, thread.id):
            turn.expect(messages[0]["info"]["id"])
            break
        if not turn.prompts or not dialect.is_busy((await routes.statuses(runtime)).get(thread.id, {"type": "idle"})):
            return {}, True
        await read_turn(runtime, dialect, turn)
    approvals = TurnApprovals(runtime, dialect, turn, found, lambda event: None, Timing(), thread.session["directory"])
    folder, asks_first = await plugin.known_folder(runtime), plugin.HABITS[await runtime.kind()].asks_first
    approvals.input_for = lambda raw, call: inputs.read(folder, thread.id, call, asks_first=asks_first)
    await approvals.restore(runtime, after_gap=True)

    requests = {request.id: request for request in found.asked}
    if asking := _asking(thread):  # it knows what the server cannot list, and the denials that are yet to be sent
        requests |= {request.id: request for request in asking.open_requests()}
        for denial in asking.denied:
            requests.pop(denial.request.id, None)
        return requests, True
    return requests | {request.id: request for request in found.unserved}, not approvals.in_doubt


async def resolve(thread: ThreadSession, request_id: str, decision: object) -> None:
    """Answer one of the thread's open requests. Nothing is sent if the decision does not fit it."""
    checks.text("request_id", request_id)
    requests, is_complete = await _open_requests(thread)
    if (request := requests.get(request_id)) is None:
        raise _not_open(thread, request_id) if is_complete else UnsupportedError(_UNLISTED)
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
        await answer.route(thread.runtime, request_id, json=answer.body)
    except NotFoundError as error:
        raise _not_open(thread, request_id) from error


def _asking(thread: ThreadSession) -> ApprovalQueue | None:
    """The requests of the run with which this client follows the thread, if it does."""
    runs = RunQueue.of(thread.runtime).runs(thread.id)
    return next((run.asking for run in runs if run.asking), None)


def _not_open(thread: ThreadSession, request_id: str) -> NotFoundError:
    text = f"thread {thread.id} has no open request {request_id!r}: it was answered or withdrawn, or its turn has ended"
    return NotFoundError(text, status_code=404)
