"""A thread's open approvals and questions, listed and answered from any process, with or without a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._backends.values import Answer
from .._core import checks
from .._core.sources import SOURCES
from .._permissions import hook_files
from .._permissions.decision import Granted, Refusal, decide, read_decision
from .._permissions.queue import ApprovalQueue
from .._permissions.requests import proposed_call
from .._permissions.turn_requests import TurnRequests
from .._values.approvals import ApprovalRequest, Defer, Denial, QuestionRequest, Request
from ..errors import NotFoundError, UnsupportedError
from ._queue import RunQueue

if TYPE_CHECKING:
    from ._thread_state import ThreadState

_UNLISTED = (
    "the server cannot list its approvals while one of the project's lacks an optional argument, so it is not known "
    "which are this thread's or what they would do: try again once that one is answered, or interrupt() its thread"
)


async def pending(thread: ThreadState) -> list[Request]:
    """The requests that the running turn waits for."""
    requests, is_complete = await _open_requests(thread)
    if not is_complete:
        raise UnsupportedError(_UNLISTED)
    return list(requests.values())


async def _open_requests(thread: ThreadState) -> tuple[dict[str, Request], bool]:
    """The turn's requests by id, and whether those are all. The servers also list those of turns that were stopped."""
    backend = thread.backend
    turn = backend.new_turn(thread.id)
    with thread.errors():
        if not ((newest := await backend.newest_turn(thread.id)) and await backend.is_busy(thread.id)):
            return {}, True
        turn.expect(newest.id)
        await backend.read_turn(turn, lambda: None)
    found = TurnRequests(backend, turn, thread.stored.directory, SOURCES.timing)
    await found.restore(backend, after_gap=True)
    folder, asks_first = await backend.known_plugin_folder(), backend.features.plugin.asks_first
    ready = found.take_ready(
        lambda request, call, directory: hook_files.recorded_input(folder, thread.id, call, asks_first=asks_first),
        lambda request: False,
    )
    requests = {item.id: item for item in ready if isinstance(item, Request)}
    if queue := _queue_of(thread):  # It knows what the server cannot list, and the denials yet to be sent.
        requests |= {request.id: request for request in queue.open_requests()}
        for denial in queue.denied:
            requests.pop(denial.request.id, None)
        return requests, True
    # These are for Python tools, which only a run allows by itself.
    unserved = {item.request.id: item.request for item in ready if isinstance(item, Denial)}
    return requests | unserved, not found.in_doubt


async def resolve(thread: ThreadState, request_id: str, decision: object) -> None:
    """Answer one of the thread's open requests. Nothing is sent if the decision does not fit it."""
    checks.text("request_id", request_id)
    requests, is_complete = await _open_requests(thread)
    if (request := requests.get(request_id)) is None:
        raise _not_open(thread, request_id) if is_complete else UnsupportedError(_UNLISTED)
    if isinstance(decision, Defer):
        return
    verdict = read_decision(request, decision)
    if isinstance(verdict, Granted) and isinstance(request, ApprovalRequest):
        # The caller takes the handler's place, so the steps before the handler still apply.
        approving = thread.permissions._replace(on_approval=lambda request: True)
        verdict = await decide(thread.runtime.io, approving, proposed_call(thread.runtime, request))
    answer = Answer(
        request_id,
        request.session_id,
        is_question=isinstance(request, QuestionRequest),
        denial=verdict.reason if isinstance(verdict, Refusal) else None,
        answers=verdict.answers if isinstance(verdict, Granted) else None,
    )
    if isinstance(verdict, Refusal) and (queue := _queue_of(thread)):
        queue.explain(Denial(request, verdict.reason, verdict.error))
    try:
        await thread.backend.send_answer(answer)
    except NotFoundError as error:
        raise _not_open(thread, request_id) from error


def _queue_of(thread: ThreadState) -> ApprovalQueue | None:
    """The requests of the run with which this client follows the thread, if it does."""
    runs = RunQueue.of(thread.runtime).runs(thread.id)
    return next((run.approvals for run in runs if run.has_turn), None)


def _not_open(thread: ThreadState, request_id: str) -> NotFoundError:
    text = f"thread {thread.id} has no open request {request_id!r}: it was answered or withdrawn, or its turn has ended"
    return NotFoundError(text, status_code=404)
