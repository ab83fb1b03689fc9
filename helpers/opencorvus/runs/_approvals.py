"""Picks a turn's own approvals and questions out of the project's, and passes them on with their real input."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import evolve

from .._backends.message_api import routes
from .._permissions.answers import refuse_open
from .._permissions.hook_chain import Refusal
from .._permissions.queue import ApprovalQueue
from .._permissions.requests import approval_request
from .._values.approvals import ApprovalRequest, question_request
from .._values.events import RunEvent
from .._values.results import ToolCall
from .._values.wire import Json
from ..errors import TurnFailedError

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._runtime import Runtime
    from ._timing import Timing
    from ._turn import Turn

_ASKED = ("permission.asked", "question.asked")
_SETTLED = (
    "permission.replied",
    "question.replied",
    "question.rejected",
    "question.expired",
    "permission.terminated",
    "question.abandoned",
)


def _was_granted(event: Json) -> bool | None:
    if event["type"] != "permission.replied":
        return {"question.replied": True, "question.rejected": False}.get(event["type"])
    answer = event["properties"].get("decision") or event["properties"].get("reply")
    return None if answer is None else answer not in ("deny", "reject")


class TurnApprovals:
    """Holds an approval until its call's input is known: the request itself has only hashes or patterns.

    Attributes:
        is_granted: Whether an approval is for one of the caller's own Python tools.
        input_for: The input that the hooks give the call behind an approval, or None while they are at work.
    """

    def __init__(
        self,
        runtime: Runtime,
        dialect: Dialect,
        turn: Turn,
        queue: ApprovalQueue,
        emit: Callable[[RunEvent], None],
        timing: Timing,
        directory: str,
    ) -> None:
        self.is_granted: Callable[[Json], bool] = lambda raw: False
        self.input_for: Callable[[Json, ToolCall], Json | Refusal | None] = lambda raw, call: call.input
        self.on_asked: Callable[[Json], None] = lambda raw: None
        self._runtime = runtime
        self._dialect = dialect
        self._turn = turn
        self._queue = queue
        self._timing = timing
        self._emit = emit
        self._directory = directory
        self._waiting: dict[str, tuple[float, Json]] = {}
        self._approvals: dict[str, Json] = {}
        self._answered: set[str] = set()
        self._doubtful: dict[str, float] = {}

    @property
    def unsettled(self) -> bool:
        """Whether only the server's state can tell what a call is, or whether it waits for an approval."""
        return bool(self._waiting or self._doubtful)

    @property
    def is_waiting(self) -> bool:
        """Whether the server waits for the answer to a request that has been passed on."""
        return bool(self._queue.open_requests())

    @property
    def in_doubt(self) -> bool:
        """Whether a call may be waiting for an approval that the server cannot list."""
        return bool(self._doubtful)

    def note(self, event: Json) -> None:
        """Take an event that the turn has seen."""
        if event["type"] in _ASKED:
            self._take(event["properties"])
        elif event["type"] in _SETTLED:
            self._answered.add(event["properties"]["requestID"])
            self._queue.withdraw(event["properties"]["requestID"], granted=_was_granted(event))

    async def restore(self, runtime: Runtime, *, after_gap: bool) -> None:
        """Take the requests that the server lists."""
        known = set(self._approvals)
        approvals = await self._dialect.open_approvals(runtime)
        if after_gap and approvals is not None:
            for id in known.difference(raw["id"] for raw in approvals):  # another client has answered meanwhile
                self._queue.withdraw(id)
        for raw in [*(approvals or ()), *await routes.questions(runtime)]:
            self._take(raw)
        self.dispatch()
        if approvals is None:
            self._doubt(after_gap=after_gap)
        else:
            self._doubtful.clear()

    async def refuse_open(self) -> None:
        """Deny what a turn that has stopped left open."""
        known = [raw for id, raw in self._approvals.items() if id not in self._answered]
        await refuse_open(self._runtime, self._dialect, self._turn.owns, known)

    def _doubt(self, *, after_gap: bool) -> None:
        """If approvals cannot be listed, a call that began while disconnected may wait for one that never shows."""
        now, asked = time.monotonic(), {self._dialect.call_behind(raw) for raw in self._approvals.values()}
        self._doubtful = {
            call.id: self._doubtful.get(call.id, now)
            for call in self._turn.calls.values()
            if (after_gap or call.id in self._doubtful)
            and call.status == "running"
            and call.name not in (self._dialect.delegate_tool, "question")
            and (call.raw["messageID"], call.raw["callID"]) not in asked
        }
        for id, since in self._doubtful.items():
            if now - since > self._timing.approval_list:
                raise TurnFailedError(
                    f"the call of {self._turn.calls[id].name} may be waiting for an approval that was asked for while "
                    "this client was not connected, and the server cannot list its approvals"
                )

    def _take(self, raw: Json) -> None:
        # Its step may be one that the turn has yet to hear of, so `dispatch` decides whose it is.
        if raw["sessionID"] in self._turn.sessions and self._turn.prompts and not self._queue.knows(raw["id"]):
            self._waiting.setdefault(raw["id"], (time.monotonic(), raw))
            if "questions" not in raw:
                self._approvals[raw["id"]] = raw
                self.on_asked(raw)

    def dispatch(self) -> None:
        """Pass on each request that is ready."""
        for id, (since, raw) in list(self._waiting.items()):
            overdue = time.monotonic() - since > self._timing.tool_input
            if self._queue.knows(id) or (self._pass_on(raw, overdue=overdue) if self._turn.owns(raw) else overdue):
                del self._waiting[id]

    def _directory_of(self, raw: Json) -> str:
        """The folder from which the server resolves the call's paths."""
        call = self._dialect.call_behind(raw)
        step = self._turn.steps.get(call[0]) if call else None
        return str(((step.info.get("path") if step else None) or {}).get("cwd") or self._directory)

    def _pass_on(self, raw: Json, *, overdue: bool) -> bool:
        if "questions" in raw:
            self._emit(question := question_request(raw))
            self._queue.ask(question)
            return True
        if self.is_granted(raw):
            self._queue.grant(raw["id"])
            return True
        permission = self._dialect.permission_in(raw)
        call = self._turn.call_for(raw)
        hooked = self.input_for(raw, call) if call else {}
        if hooked is None:
            return False
        if call and isinstance(hooked, dict):
            call = evolve(call, input=hooked)
        if asked := self._dialect.asked_of(raw, call) if call else self._dialect.call_in(raw):
            name, given = asked
            request = approval_request(self._runtime, self._dialect, raw, name, given, self._directory_of(raw))
            if isinstance(hooked, Refusal):
                self._queue.deny(request, hooked.reason, hooked.error)
            elif call and call.name != call.raw["tool"]:
                self._queue.deny(request, "That Python tool belongs to another thread.")
            else:
                self._emit(request)
                self._queue.ask(request)
        elif overdue:
            request = ApprovalRequest(raw["id"], raw.get("toolName", permission), {}, permission, raw["sessionID"], raw)
            self._queue.deny(request, "The input of this call could not be read, so nobody could approve it.")
        return bool(asked) or overdue
