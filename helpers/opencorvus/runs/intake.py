"""Picks a turn's own approvals and questions out of the project's, and takes them to its desk."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..errors import TurnFailedError
from .desk import Desk, refuse_open
from .events import RunEvent
from .requests import ApprovalRequest, Json, question_request
from .toolbox_names import local_name

if TYPE_CHECKING:
    from ..transport.core import Core
    from .dialects import Dialect
    from .turn import Turn

_INPUT_WAIT = 10.0
_LIST_WAIT = 60.0  # for a server that cannot list its approvals, when one may have been missed
_ASKED = ("permission.asked", "question.asked")
_SETTLED = ("permission.replied", "question.replied", "question.rejected", "question.expired")


class Intake:
    """Holds an approval until its call's input is known: the request itself has only hashes or patterns.

    Attributes:
        is_granted: Whether an approval is for one of the caller's own Python tools.
    """

    def __init__(self, core: Core, dialect: Dialect, turn: Turn, desk: Desk, emit: Callable[[RunEvent], None]) -> None:
        self.is_granted: Callable[[Json], bool] = lambda raw: False
        self._core = core
        self._dialect = dialect
        self._turn = turn
        self._desk = desk
        self._emit = emit
        self._waiting: dict[str, tuple[float, Json]] = {}
        self._approvals: dict[str, Json] = {}
        self._answered: set[str] = set()
        self._doubtful: dict[str, float] = {}

    @property
    def unsettled(self) -> bool:
        """Whether only the server's state can tell what a call is, or whether it waits for an approval."""
        return bool(self._waiting or self._doubtful)

    def note(self, event: Json) -> None:
        """Take an event that the turn has seen."""
        if event["type"] in _ASKED:
            self._take(event["properties"])
        elif event["type"] in _SETTLED:
            self._answered.add(event["properties"]["requestID"])
            self._desk.withdraw(event["properties"]["requestID"])

    async def restore(self, core: Core, *, after_gap: bool) -> None:
        """Take the requests that the server lists."""
        approvals = await self._dialect.open_approvals(core)
        for raw in [*(approvals or ()), *await core.request("GET", "/question")]:
            self._take(raw)
        self.dispatch()
        if approvals is None:
            self._doubt(after_gap=after_gap)
        else:
            self._doubtful.clear()

    async def refuse_open(self) -> None:
        """Deny what a turn that has stopped left open."""
        known = [raw for id, raw in self._approvals.items() if id not in self._answered]
        await refuse_open(self._core, self._dialect, self._turn.owns, known)

    def _doubt(self, *, after_gap: bool) -> None:
        """With no list, a call that began during a gap may wait for an approval that nobody will ever see."""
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
            if now - since > _LIST_WAIT:
                raise TurnFailedError(
                    f"the call of {self._turn.calls[id].name} may be waiting for an approval that was asked for while "
                    "this client was not connected, and the server cannot list its approvals"
                )

    def _take(self, raw: Json) -> None:
        # Its step may be one that the turn has yet to hear of, so `dispatch` decides whose it is.
        if raw["sessionID"] in self._turn.sessions and self._turn.prompts and not self._desk.knows(raw["id"]):
            self._waiting.setdefault(raw["id"], (time.monotonic(), raw))
            if "questions" not in raw:
                self._approvals[raw["id"]] = raw

    def dispatch(self) -> None:
        """Pass on each request that is ready."""
        for id, (since, raw) in list(self._waiting.items()):
            overdue = time.monotonic() - since > _INPUT_WAIT
            if self._desk.knows(id) or (self._pass_on(raw, overdue=overdue) if self._turn.owns(raw) else overdue):
                del self._waiting[id]

    def _pass_on(self, raw: Json, *, overdue: bool) -> bool:
        if "questions" in raw:
            self._emit(question := question_request(raw))
            self._desk.ask(question)
            return True
        if self.is_granted(raw):
            self._desk.grant(raw["id"])
            return True
        permission = self._dialect.permission_in(raw)
        call = self._turn.call_for(raw)
        if asked := self._dialect.asked_of(raw, call) if call else self._dialect.call_in(raw):
            name, given = asked
            request = ApprovalRequest(raw["id"], local_name(name), given, permission, raw["sessionID"], raw)
            if call and call.name != call.raw["tool"]:
                self._desk.deny(request, "That Python tool belongs to another thread.")
            else:
                self._emit(request)
                self._desk.ask(request)
        elif overdue:
            request = ApprovalRequest(raw["id"], raw.get("toolName", permission), {}, permission, raw["sessionID"], raw)
            self._desk.deny(request, "The input of this call could not be read, so nobody could approve it.")
        return bool(asked) or overdue
