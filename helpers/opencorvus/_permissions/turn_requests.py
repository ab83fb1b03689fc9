"""Picks a turn's own approvals and questions out of the project's, and finds the input of the call behind each."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from attrs import evolve

from .._backends.values import Answer, RequestClosed, ServerRequest
from .._values.approvals import ApprovalRequest, Denial, Request
from ..errors import TurnFailedError
from .queue import DENIED_ELSEWHERE, send_unless_closed
from .requests import Grant, InputFor, QueueItem, denied_request, queue_item

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.turn import Turn
    from .._core.sources import Timing


async def refuse_open(
    backend: Backend, is_owned: Callable[[ServerRequest], bool], known: Iterable[ServerRequest] = ()
) -> None:
    """Deny the open requests of work that was stopped. The server would otherwise list them for ever.

    `known` are the open approvals that events told of. They stand in for a list that the server cannot give.
    """
    approvals = await backend.open_approvals()
    for request in filter(is_owned, [*(known if approvals is None else approvals), *await backend.open_questions()]):
        answer = Answer(request.id, request.session_id, bool(request.question), "The turn was interrupted.")
        await send_unless_closed(backend.send_answer, answer)


class TurnRequests:
    """Holds an approval until its call's input is known, because the request itself has only hashes or patterns."""

    def __init__(self, backend: Backend, turn: Turn, directory: str, timing: Timing) -> None:
        self._backend = backend
        self._turn = turn
        self._directory = directory
        self._timing = timing
        self._seen: dict[str, ServerRequest] = {}
        self._waiting_since: dict[str, float] = {}  # the requests that have yet to be passed on
        self._undecided: set[str] = set()  # those that were passed on for a decision, and are still open
        self._closed: set[str] = set()
        self._newly_closed: list[RequestClosed] = []
        self._doubtful_since: dict[str, float] = {}  # the calls that may wait for an approval which cannot be listed

    @property
    def unsettled(self) -> bool:
        """Whether only the server's state can tell what a call is, or whether it waits for an approval."""
        return bool(self._waiting_since or self._doubtful_since)

    @property
    def is_waiting(self) -> bool:
        """Whether the server waits for the answer to a request that has been passed on."""
        return bool(self._undecided)

    @property
    def in_doubt(self) -> bool:
        """Whether a call may be waiting for an approval that the server cannot list."""
        return bool(self._doubtful_since)

    def collect(self) -> None:
        """Take the requests that the turn's events have opened and closed."""
        for news in self._turn.take_request_news():
            if isinstance(news, RequestClosed):
                self._close(news)
            else:
                self._open(news)

    async def restore(self, backend: Backend, *, after_gap: bool) -> None:
        """Take the requests that the server lists. `after_gap` says that events may have been missed."""
        known = {id for id, request in self._seen.items() if not request.question}
        approvals = await backend.open_approvals()
        for request in [*(approvals or ()), *await backend.open_questions()]:
            self._open(request)
        if approvals is None:
            return self._doubt(after_gap=after_gap)
        self._doubtful_since.clear()
        if not after_gap:
            return
        # No event may come to say that another client answered while the list was on its way, so it is read again.
        if new := {request.id for request in approvals if request.id in self._waiting_since} - known:
            known |= new
            approvals = await backend.open_approvals()
        for id in known.difference(request.id for request in approvals) if approvals is not None else ():
            self._close(RequestClosed(id))

    def take_ready(self, input_for: InputFor, is_own_tool: Callable[[ServerRequest], bool]) -> list[QueueItem]:
        """The requests that can be decided now, after those that have been closed since the last call.

        `is_own_tool` says whether an approval is for one of the caller's own Python tools, which need no decision.
        """
        ready: list[QueueItem] = [*self._newly_closed]
        self._newly_closed.clear()
        for id, since in list(self._waiting_since.items()):
            request, overdue = self._seen[id], time.monotonic() - since > self._timing.tool_input
            if not self._turn.owns(request):  # Its step may be one that the turn has yet to hear of.
                is_done = overdue
            elif is_done := bool(item := self._item_for(request, input_for, is_own_tool, overdue=overdue)):
                assert item
                ready.append(item)
                if not isinstance(item, Grant):
                    self._undecided.add(id)
            if is_done:
                del self._waiting_since[id]
        return ready

    async def refuse_open(self) -> None:
        """Deny what a turn that has stopped left open."""
        known = [request for id, request in self._seen.items() if id not in self._closed and not request.question]
        await refuse_open(self._backend, self._turn.owns, known)

    def denials(self, witnessed: Iterable[Denial]) -> list[Denial]:
        """The denials that this run `witnessed`, and then the others that the server has stored with the calls."""
        stored = {call.origin.key: call for call in list(self._turn.calls.values()) if call.origin.denial is not None}
        denials = []
        for denial in list(witnessed):
            key = self._key_of(denial.request) or next((key for key in stored if key[1] == denial.request.id), None)
            call = stored.pop(key, None) if key else None
            if (
                call
                and isinstance(shown := denial.request, ApprovalRequest)
                and shown.input.items() <= call.input.items()
            ):
                # OpenCode 2 shows a hook no unknown arguments, but later callers read them from the stored call.
                denial = evolve(denial, request=evolve(shown, input=call.input))
            knows_more = call and denial.reason == DENIED_ELSEWHERE
            denials.append(evolve(denial, reason=call.origin.denial or "") if call and knows_more else denial)
        for call in stored.values():
            request = denied_request(self._backend.runtime, call, call.name, self._directory)
            denials.append(Denial(request, call.origin.denial or ""))
        return denials

    def was_denied_in(self, step_id: str, witnessed: Iterable[Denial]) -> bool:
        """Whether a request of this step was denied. A request that names no call may be any step's."""
        calls = (call.origin for call in self._turn.calls.values())
        requests = (self._seen.get(denial.request.id) for denial in witnessed)
        return any(origin.step_id == step_id and origin.denial is not None for origin in calls) or any(
            request and (request.call is None or request.call[0] == step_id) for request in requests
        )

    def _key_of(self, request: Request) -> tuple[str, str] | None:
        return self._seen[request.id].call if request.id in self._seen else None

    def _open(self, request: ServerRequest) -> None:
        is_new = request.id not in self._waiting_since and request.id not in self._closed
        if is_new and request.session_id in self._turn.sessions and self._turn.prompts:
            # A request that was not the turn's when it was last seen gets another chance.
            if request.id not in self._seen or not self._turn.owns(request):
                self._waiting_since[request.id] = time.monotonic()
            self._seen[request.id] = request

    def _close(self, news: RequestClosed) -> None:
        self._closed.add(news.id)
        self._undecided.discard(news.id)
        self._waiting_since.pop(news.id, None)
        self._newly_closed.append(news)

    def _doubt(self, *, after_gap: bool) -> None:
        """If approvals cannot be listed, a call that began while disconnected may wait for one that never shows."""
        now, asked = time.monotonic(), {request.call for request in self._seen.values()}
        self._doubtful_since = {
            call.id: self._doubtful_since.get(call.id, now)
            for call in self._turn.calls.values()
            if (after_gap or call.id in self._doubtful_since)
            and call.status == "running"
            and call.name not in (self._backend.features.delegate_tool, "question")
            and call.origin.key not in asked
        }
        for id, since in self._doubtful_since.items():
            if now - since > self._timing.approval_list:
                raise TurnFailedError(
                    f"the call of {self._turn.calls[id].name} may be waiting for an approval that was asked for while "
                    "this client was not connected, and the server cannot list its approvals"
                )

    def _item_for(
        self,
        request: ServerRequest,
        input_for: InputFor,
        is_own_tool: Callable[[ServerRequest], bool],
        *,
        overdue: bool,
    ) -> QueueItem | None:
        """What to put in the queue for one of the turn's requests, or None if its input is not known yet."""
        if request.question:
            return request.question
        if is_own_tool(request):
            return Grant(request)
        step = self._turn.steps.get(request.call[0]) if request.call else None
        call, directory = self._turn.call_for(request), (step and step.directory) or self._directory
        return queue_item(self._backend, request, call, directory, input_for, may_wait=not overdue)
