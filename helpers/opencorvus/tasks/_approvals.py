"""Takes a task's approvals and questions to their handlers, and grants its bookkeeping."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import evolve

from .._backends.message_api import routes
from .._backends.opencorvus.backend import OpenCorvusBackend
from .._backends.opencorvus.reader import READER
from .._backends.values import Answer
from .._permissions.decision import Granted, Permissions, decide
from .._permissions.queue import ApprovalQueue
from .._permissions.requests import Grant, InputFor, proposed_call, queue_item
from .._values.approvals import ApprovalRequest, Denial
from .._values.results import ToolCall
from .._values.wire import Json
from ..errors import InternalServerError, NotFoundError, OpenCorvusError

if TYPE_CHECKING:
    from opencorvus_api.models import Interaction

    from .._backends.opencorvus.opening import TaskGuard
    from .._runtime import Runtime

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
_NO_CALL = (None, None, None)


def is_bookkeeping(provider: object, tool: str, given: Json) -> bool:
    if tool == "dispatch_agent" and (not isinstance(given.get("dispatch"), dict) or _has_effects(given)):
        return False
    return provider in ("builtin", "projected") and tool in _BOOKKEEPING


def _has_effects(value: object) -> bool:
    return isinstance(value, dict) and any(
        (name in _DISPATCH_EFFECTS and bool(item)) or _has_effects(item) for name, item in value.items()
    )


class TaskApprovals:
    """The requests of one execution, for as long as one connection watches it."""

    def __init__(
        self,
        runtime: Runtime,
        task_id: str,
        warn: Callable[[str], object],
        on_error: Callable[[OpenCorvusError], object],
    ) -> None:
        self._runtime = runtime
        self._backend = OpenCorvusBackend(runtime)
        self._task_id = task_id
        self._warn = warn
        self._on_error = on_error
        self._queues: list[ApprovalQueue] = []  # one for each pair of handlers, the newest last
        self._origins: dict[str, tuple[Interaction, str | None]] = {}
        self._handlers: Permissions | None = None
        self._denied: list[Denial] = []
        self._failed = False

    def note_denial(self, denial: Denial) -> None:
        """Count a call that was refused without a request."""
        self._denied.append(denial)

    async def attend(self, since: float, permissions: Permissions, input_for: InputFor, guard: TaskGuard) -> None:
        """Pass on the open requests that were made from `since` on. Earlier ones belong to work that has ended."""
        if self._failed:  # An answer did not get through, so what is still open is asked again.
            self._denied = self.close()
        if self._handlers != permissions:
            self._handlers = permissions
            self._queues.append(
                ApprovalQueue(self._backend, permissions, warn=self._warn, on_error=self._fail, send=self._send)
            )
        interactions = await self._runtime.api.task.interactions(self._task_id)
        for interaction in sorted(interactions, key=lambda each: each.time.created):
            id = interaction.external_id
            if interaction.status != "pending":
                for queue in self._queues:
                    queue.withdraw(id, granted={"answered": True, "rejected": False}.get(interaction.status))
            elif interaction.time.created >= since and not any(queue.knows(id) for queue in self._queues):
                await self._enqueue(interaction, self._queues[-1], input_for, guard)

    async def _send(self, answer: Answer) -> None:
        # Defect: an answer that names the project never reaches a worker in a worktree, even where the server takes it.
        runtime, id = self._runtime, answer.request_id
        interaction, directory = self._origins[id]
        # After a crash the server asks a question of its own, which only the routes for interactions know.
        if answer.answers is not None:
            await routes.reply_interaction(
                runtime, interaction.id, json={"answers": answer.answers}, directory=directory
            )
        elif not answer.is_question:
            try:
                await routes.reply_permission(
                    runtime, id, json=self._backend.decision(answer.denial), directory=directory
                )
            except InternalServerError:
                # Defect: after a crash the server stores an approval, fails to resume its call, and answers with a 500.
                # The task goes on without that call, which its result then lists.
                if any(request["id"] == id for request in await routes.permissions(runtime, directory=directory)):
                    raise
        elif (interaction.payload or {}).get("activity_reconciliation"):
            text = f"task {interaction.task_id} has a question that on_question must answer, and cannot refuse"
            raise OpenCorvusError(f"{text}: {interaction.body}")
        else:
            await routes.reject_interaction(runtime, interaction.id, json={}, directory=directory)

    def _fail(self, error: OpenCorvusError) -> None:
        self._failed = True
        self._on_error(error)

    async def _enqueue(
        self, interaction: Interaction, queue: ApprovalQueue, input_for: InputFor, guard: TaskGuard
    ) -> None:
        id, session_id = interaction.external_id, interaction.session_id or ""
        raw = {**(interaction.payload or {}), "id": id, "sessionID": session_id, "taskID": self._task_id}
        asked = READER.request(raw)
        if question := asked.question:
            directory = (await self._runtime.api.session.get(session_id)).directory if session_id else None
            self._origins[id] = interaction, directory
            guard.asked_in(directory, raw)
            _, _, agent = await self._call_behind(session_id, raw["tool"], "question") if raw.get("tool") else _NO_CALL
            return queue.put(evolve(question, agent=agent))
        call, directory, agent = await self._call_behind(session_id, raw["tool"], raw["toolName"])
        self._origins[id] = interaction, directory
        guard.asked_in(directory, raw)
        if call and is_bookkeeping(raw.get("providerKind"), call.name, call.input):
            return queue.put(Grant(asked))
        project = directory or self._runtime.directory or ""
        if item := queue_item(self._backend, asked, call, project, input_for, agent=agent):
            queue.put(Grant(asked) if isinstance(item, ApprovalRequest) and await self._is_free_read(item) else item)

    async def _is_free_read(self, request: ApprovalRequest) -> bool:
        """A task asks even to read. Under a policy it reads as a run does, without waiting for a busy handler."""
        if request.kind != "read" or not (policy := self._handlers and self._handlers.policy):
            return False
        call = proposed_call(self._runtime, request)._replace(may_read_freely=True)
        return isinstance(await decide(self._runtime.io, Permissions(policy=policy), call), Granted)

    async def _call_behind(
        self, session_id: str, call: Json, tool: str
    ) -> tuple[ToolCall | None, str | None, str | None]:
        """A request's call, of whose arguments the request has only hashes, its directory and its agent."""
        try:
            message = await routes.message(self._runtime, session_id, call["messageID"])
        except NotFoundError:
            return _NO_CALL
        # One message holds all the steps of an orchestrator's turn, and some providers number each step's calls anew.
        parts = [part for part in message["parts"] if part.get("callID") == call["callID"] and part["tool"] == tool]
        info = message["info"]
        return READER.tool_call(parts[-1]) if parts else None, info.get("path", {}).get("cwd"), info.get("agent")

    def close(self) -> list[Denial]:
        """Answer no more. Returns what was refused."""
        denied = self._denied
        for queue in self._queues:
            queue.cancel()
            denied += queue.denied
        self._queues, self._denied, self._handlers, self._failed = [], [], None, False
        return denied
