"""Reads a task's approvals and questions, which the server calls interactions, and sends their answers."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..._values.wire import Json
from ...errors import InternalServerError, NotFoundError, OpenCorvusError
from ..message_api import routes
from .reader import READER

if TYPE_CHECKING:
    from opencorvus_api.models import Interaction

    from ..._values.results import ToolCall
    from ..values import Answer, ServerRequest
    from .backend import OpenCorvusBackend

# These read or change the task's own records and nothing else. A squad's or an MCP server's tools get a prefix, so
# they cannot take such a name.
_BOOKKEEPING = {
    *("manage_task", "no_action", "wait", "question", "read_context", "read_task_message", "register_decision"),
    *("dispatch_agent", "respond_agent_coordination", "cancel_subagent", "send_mailbox_message", "capability_search"),
    *("artifact_search", "artifact_read", "artifact_select", "artifact_publish"),
    "read_agent_message",  # OpenCorvus 0.1 has this one. Its dispatch_agents goes to the handler.
}
# A worker's tools ask for themselves. But given one of these, the server first makes a git worktree or reads files.
_DISPATCH_EFFECTS = {"use_worktree", "materials"}


def is_bookkeeping(provider: object, tool: str, given: Json) -> bool:
    """Return True if a call only reads or changes the task's own records."""
    if tool == "dispatch_agent" and (not isinstance(given.get("dispatch"), dict) or _has_effects(given)):
        return False
    return provider in ("builtin", "projected") and tool in _BOOKKEEPING


def _has_effects(value: object) -> bool:
    return isinstance(value, dict) and any(
        (name in _DISPATCH_EFFECTS and bool(item)) or _has_effects(item) for name, item in value.items()
    )


def belongs_to_task(request: ServerRequest, task_id: str) -> bool:
    return request.raw.get("taskID") == task_id


class TaskRequest(NamedTuple):
    """An approval or a question, together with what the stored message of its call says.

    Attributes:
        call: The call with its real input, or None if the server has lost it. The request itself has only hashes.
        directory: The folder in which the agent works. A worker may have a git worktree of its own.
    """

    request: ServerRequest
    call: ToolCall | None = None
    directory: str | None = None
    agent: str | None = None

    @property
    def is_bookkeeping(self) -> bool:
        provider = self.request.raw.get("providerKind")
        return self.call is not None and is_bookkeeping(provider, self.call.name, self.call.input)


class TaskRequests:
    """The requests of one task. A request must be read before it can be answered."""

    def __init__(self, backend: OpenCorvusBackend, task_id: str) -> None:
        self._backend = backend
        self._runtime = backend.runtime
        self._task_id = task_id
        self._origins: dict[str, tuple[Interaction, str | None]] = {}

    async def read(self, interaction: Interaction) -> TaskRequest:
        id, session_id = interaction.external_id, interaction.session_id or ""
        raw = {**(interaction.payload or {}), "id": id, "sessionID": session_id, "taskID": self._task_id}
        request = READER.request(raw)
        if request.question:
            directory = (await self._runtime.api.session.get(session_id)).directory if session_id else None
            found = (await self._with_call(request, "question"))._replace(directory=directory)
        else:
            found = await self._with_call(request, request.tool)
        self._origins[id] = interaction, found.directory
        return found

    async def _with_call(self, request: ServerRequest, tool: str) -> TaskRequest:
        if request.call is None:
            return TaskRequest(request)
        message_id, call_id = request.call
        try:
            message = await routes.message(self._runtime, request.session_id, message_id)
        except NotFoundError:
            return TaskRequest(request)
        # One message holds all the steps of an orchestrator's turn, and some providers number each step's calls anew.
        parts = [part for part in message["parts"] if part.get("callID") == call_id and part["tool"] == tool]
        call, info = READER.tool_call(parts[-1]) if parts else None, message["info"]
        return TaskRequest(request, call, info.get("path", {}).get("cwd"), info.get("agent"))

    async def send(self, answer: Answer) -> None:
        # Defect: an answer that names the project never reaches a worker in a worktree, even where the server takes it.
        interaction, directory = self._origins[answer.request_id]
        # After a crash the server asks a question of its own, which only the routes for interactions know.
        if answer.answers is not None:
            body = {"answers": answer.answers}
            await routes.reply_interaction(self._runtime, interaction.id, json=body, directory=directory)
        elif not answer.is_question:
            await self._send_decision(answer, directory)
        elif (interaction.payload or {}).get("activity_reconciliation"):
            text = f"task {interaction.task_id} has a question that on_question must answer, and cannot refuse"
            raise OpenCorvusError(f"{text}: {interaction.body}")
        else:
            await routes.reject_interaction(self._runtime, interaction.id, json={}, directory=directory)

    async def _send_decision(self, answer: Answer, directory: str | None) -> None:
        runtime, id = self._runtime, answer.request_id
        try:
            await routes.reply_permission(runtime, id, json=self._backend.decision(answer.denial), directory=directory)
        except InternalServerError:
            # Defect: after a crash the server stores an approval, fails to resume its call, and answers with a 500.
            # The task goes on without that call, which its result then lists.
            if any(request["id"] == id for request in await routes.permissions(runtime, directory=directory)):
                raise
