"""Picks a turn's own approvals and questions out of the project's, and takes them to its desk."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from .desk import Desk, open_requests
from .events import RunEvent
from .requests import ApprovalRequest, Json, question_request
from .toolbox_names import local_name

if TYPE_CHECKING:
    from ..transport.core import Core
    from .dialects import Dialect
    from .turn import Turn

_INPUT_WAIT = 10.0
_ASKED = ("permission.asked", "question.asked")
_SETTLED = ("permission.replied", "question.replied", "question.rejected", "question.expired")


class Intake:
    """Holds an approval until its call's input is known: the request itself has only hashes or patterns.

    Attributes:
        is_granted: Whether an approval is for one of the caller's own Python tools.
    """

    def __init__(self, core: Core, dialect: Dialect, turn: Turn, desk: Desk, emit: Callable[[RunEvent], None]) -> None:
        self.waiting: dict[str, tuple[float, Json]] = {}
        self.is_granted: Callable[[Json], bool] = lambda raw: False
        self._core = core
        self._dialect = dialect
        self._turn = turn
        self._desk = desk
        self._emit = emit

    def note(self, event: Json) -> None:
        """Take an event that the turn has seen."""
        if event["type"] in _ASKED:
            self._take(event["properties"])
        elif event["type"] in _SETTLED:
            self._desk.withdraw(event["properties"]["requestID"])

    async def restore(self) -> None:
        """Take the requests that the server lists."""
        for raw in await open_requests(self._core):
            self._take(raw)
        self.dispatch()

    def _take(self, raw: Json) -> None:
        # Its step may be one that the turn has yet to hear of, so `dispatch` decides whose it is.
        if raw["sessionID"] in self._turn.sessions and self._turn.prompts and not self._desk.knows(raw["id"]):
            self.waiting.setdefault(raw["id"], (time.monotonic(), raw))

    def dispatch(self) -> None:
        """Pass on each request that is ready."""
        for id, (since, raw) in list(self.waiting.items()):
            overdue = time.monotonic() - since > _INPUT_WAIT
            if self._desk.knows(id) or (self._pass_on(raw, overdue=overdue) if self._turn.owns(raw) else overdue):
                del self.waiting[id]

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
        if asked := (call.name, call.input) if call else self._dialect.call_in(raw):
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
