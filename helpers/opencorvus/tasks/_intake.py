"""Takes a task's approvals and questions to their handlers, and grants its bookkeeping."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from ..errors import NotFoundError, OpenCorvusError
from ..runs.desk import Desk
from ..runs.dialects import OpenCorvusDialect
from ..runs.dialects.base import route
from ..runs.requests import ApprovalHandler, ApprovalRequest, Denial, Json, QuestionHandler, question_request

if TYPE_CHECKING:
    from opencorvus_api.models import Interaction

    from ..transport.core import Core

DIALECT = OpenCorvusDialect()

# These read or change the task's own records and nothing else. A squad's or an MCP server's tools get a prefix, so
# they cannot take such a name.
_BOOKKEEPING = {
    *("manage_task", "no_action", "wait", "question", "read_context", "read_task_message", "register_decision"),
    *("dispatch_agent", "respond_agent_coordination", "cancel_subagent", "send_mailbox_message", "capability_search"),
    *("artifact_search", "artifact_read", "artifact_select", "artifact_publish"),
}
# A worker's tools ask for themselves. But given one of these, the server first makes a git worktree or reads files.
_DISPATCH_EFFECTS = {"use_worktree", "materials"}


def is_bookkeeping(provider: object, tool: str, given: Json) -> bool:
    if tool == "dispatch_agent" and (not isinstance(given.get("dispatch"), dict) or _has_effects(given)):
        return False
    return provider in ("builtin", "projected") and tool in _BOOKKEEPING


def _has_effects(value: object) -> bool:
    return isinstance(value, dict) and any(
        (name in _DISPATCH_EFFECTS and bool(item)) or _has_effects(item) for name, item in value.items()
    )


class _TaskDesk(Desk):
    """Answers in the directory of the agent that asked.

    Defect: an answer that names the project never reaches a worker in a worktree, even where the server accepts it.
    """

    origins: dict[str, tuple[Interaction, str | None]]

    async def _send(self, request_id: str, path: str, body: Json | None) -> None:
        interaction, directory = self.origins[request_id]
        if interaction.type == "question":
            # After a crash the server asks a question of its own, which only this route knows.
            path = route("interaction", interaction.id, "reject" if body is None else "reply")
            if body is None and (interaction.payload or {}).get("activity_reconciliation"):
                text = f"task {interaction.task_id} has a question that on_question must answer, and cannot refuse"
                self._on_error(OpenCorvusError(f"{text}: {interaction.body}"))
                return
        await super()._send(request_id, f"{path}?{urlencode({'directory': directory})}" if directory else path, body)


class Intake:
    """The requests of one execution, for as long as one connection watches it."""

    def __init__(
        self, core: Core, task_id: str, warn: Callable[[str], object], on_error: Callable[[OpenCorvusError], object]
    ) -> None:
        self._core = core
        self._task_id = task_id
        self._warn = warn
        self._on_error = on_error
        self._desks: list[_TaskDesk] = []
        self._handlers: tuple[ApprovalHandler | None, QuestionHandler | None] | None = None
        self._denied: list[Denial] = []
        self._failed = False

    async def attend(
        self, since: float, on_approval: ApprovalHandler | None, on_question: QuestionHandler | None
    ) -> None:
        """Pass on the open requests that were made from `since` on. Earlier ones belong to work that has ended."""
        if self._failed:  # an answer did not get through, so what is still open is asked again
            self._denied = self.close()
        if self._handlers != (on_approval, on_question):
            self._handlers = on_approval, on_question
            desk = _TaskDesk(
                self._core,
                DIALECT,
                on_approval=on_approval,
                on_question=on_question,
                warn=self._warn,
                on_error=self._fail,
            )
            desk.origins = {}
            self._desks.append(desk)
        interactions = await self._core.api.task.interactions(self._task_id)
        for interaction in sorted(interactions, key=lambda each: each.time.created):
            id = interaction.external_id
            if interaction.status != "pending":
                for desk in self._desks:
                    desk.withdraw(id)
            elif interaction.time.created >= since and not any(desk.knows(id) for desk in self._desks):
                await self._pass_on(interaction, self._desks[-1])

    def _fail(self, error: OpenCorvusError) -> None:
        self._failed = True
        self._on_error(error)

    async def _pass_on(self, interaction: Interaction, desk: _TaskDesk) -> None:
        id, session_id = interaction.external_id, interaction.session_id or ""
        raw = {**(interaction.payload or {}), "id": id, "sessionID": session_id, "taskID": self._task_id}
        if interaction.type == "question":
            directory = (await self._core.api.session.get(session_id)).directory if session_id else None
            desk.origins[id] = interaction, directory
            return desk.ask(question_request(raw))
        given, directory = await self._call_behind(session_id, raw["tool"], raw["toolName"])
        desk.origins[id] = interaction, directory
        request = ApprovalRequest(id, raw["toolName"], given or {}, DIALECT.permission_in(raw), session_id, raw)
        if given is None:
            desk.deny(request, "The input of this call could not be read, so nobody could approve it.")
        elif is_bookkeeping(raw.get("providerKind"), request.tool, given):
            desk.grant(id)
        else:
            desk.ask(request)

    async def _call_behind(self, session_id: str, call: Json, tool: str) -> tuple[Json | None, str | None]:
        """The arguments of a request's call, of which the request has only hashes, and the directory it runs in."""
        try:
            message = await self._core.request("GET", route("session", session_id, "message", call["messageID"]))
        except NotFoundError:
            return None, None
        # One message holds all the steps of an orchestrator's turn, and some providers number each step's calls anew.
        parts = [part for part in message["parts"] if part.get("callID") == call["callID"] and part["tool"] == tool]
        return DIALECT.tool_call(parts[-1]).input if parts else None, message["info"].get("path", {}).get("cwd")

    def close(self) -> list[Denial]:
        """Answer no more. Returns what was refused."""
        denied = self._denied
        for desk in self._desks:
            desk.cancel()
            denied += desk.denied
        self._desks, self._denied, self._handlers, self._failed = [], [], None, False
        return denied
