"""Takes a task's approvals and questions to their handlers, and grants its bookkeeping."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import evolve

from opencorvus_api.codec import UNSET

from .._backends import plugin
from .._backends.message_api import routes
from .._backends.opencorvus.backend import OpenCorvusDialect
from .._permissions.answers import Answer
from .._permissions.decision import Decider, touches_hidden
from .._permissions.hook_chain import Refusal
from .._permissions.queue import ApprovalQueue
from .._permissions.requests import approval_request, is_local
from .._values.approvals import ApprovalRequest, Denial, question_request
from .._values.results import ToolCall
from .._values.wire import Json
from ..errors import InternalServerError, NotFoundError, OpenCorvusError

if TYPE_CHECKING:
    from opencorvus_api.models import Interaction

    from .._backends.opencorvus.opening import TaskGuard
    from .._runtime import Runtime

DIALECT = OpenCorvusDialect()

InputFor = Callable[[Json, ToolCall], Json | Refusal | None]  # see `Hooks.input_for`

# These read or change the task's own records and nothing else. A squad's or an MCP server's tools get a prefix, so
# they cannot take such a name.
_BOOKKEEPING = {
    *("manage_task", "no_action", "wait", "question", "read_context", "read_task_message", "register_decision"),
    *("dispatch_agent", "respond_agent_coordination", "cancel_subagent", "send_mailbox_message", "capability_search"),
    *("artifact_search", "artifact_read", "artifact_select", "artifact_publish"),
    "read_agent_message",  # from 0.1 on, whose dispatch_agents goes to the handler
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


class _Reply(routes.Route):
    async def __call__(self, runtime: Runtime, *ids: str, json: object = UNSET, **query: object) -> None:
        try:
            await super().__call__(runtime, *ids, json=json, **query)
        except InternalServerError:
            # Defect: after a crash the server stores an approval, fails to resume its call, and answers with a 500.
            # The task goes on without that call, which its result then lists.
            if any(request["id"] in ids for request in await routes.permissions(runtime, **query)):
                raise


_REPLY = _Reply(routes.reply_permission.module)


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
        self._task_id = task_id
        self._warn = warn
        self._on_error = on_error
        self._queues: list[ApprovalQueue] = []  # one for each pair of handlers, the newest last
        self._origins: dict[str, tuple[Interaction, str | None]] = {}
        self._handlers: Decider | None = None
        self._denied: list[Denial] = []
        self._failed = False

    def note_denial(self, denial: Denial) -> None:
        """Count a call that was refused without a request."""
        self._denied.append(denial)

    async def attend(self, since: float, decider: Decider, input_for: InputFor, guard: TaskGuard) -> None:
        """Pass on the open requests that were made from `since` on. Earlier ones belong to work that has ended."""
        if self._failed:  # an answer did not get through, so what is still open is asked again
            self._denied = self.close()
        if self._handlers != decider:
            self._handlers = decider
            self._queues.append(
                ApprovalQueue(
                    self._runtime, DIALECT, decider, warn=self._warn, on_error=self._fail, reroute=self._reroute
                )
            )
        interactions = await self._runtime.api.task.interactions(self._task_id)
        for interaction in sorted(interactions, key=lambda each: each.time.created):
            id = interaction.external_id
            if interaction.status != "pending":
                for queue in self._queues:
                    queue.withdraw(id, granted={"answered": True, "rejected": False}.get(interaction.status))
            elif interaction.time.created >= since and not any(queue.knows(id) for queue in self._queues):
                await self._pass_on(interaction, self._queues[-1], input_for, guard)

    def _reroute(self, answer: Answer) -> Answer:
        # Defect: an answer that names the project never reaches a worker in a worktree, even where the server takes it.
        interaction, directory = self._origins[answer.id]
        if interaction.type != "question":
            return answer._replace(route=_REPLY, directory=directory)
        if not answer.body and (interaction.payload or {}).get("activity_reconciliation"):
            text = f"task {interaction.task_id} has a question that on_question must answer, and cannot refuse"
            raise OpenCorvusError(f"{text}: {interaction.body}")
        # After a crash the server asks a question of its own, which only these routes know.
        route = routes.reply_interaction if answer.body else routes.reject_interaction
        return Answer(route, interaction.id, answer.body, directory)

    def _fail(self, error: OpenCorvusError) -> None:
        self._failed = True
        self._on_error(error)

    async def _pass_on(
        self, interaction: Interaction, queue: ApprovalQueue, input_for: InputFor, guard: TaskGuard
    ) -> None:
        id, session_id = interaction.external_id, interaction.session_id or ""
        raw = {**(interaction.payload or {}), "id": id, "sessionID": session_id, "taskID": self._task_id}
        if interaction.type == "question":
            directory = (await self._runtime.api.session.get(session_id)).directory if session_id else None
            self._origins[id] = interaction, directory
            guard.asked_in(directory, raw)
            _, _, agent = await self._call_behind(session_id, raw["tool"], "question") if raw.get("tool") else _NO_CALL
            return queue.ask(evolve(question_request(raw), agent=agent))
        call, directory, agent = await self._call_behind(session_id, raw["tool"], raw["toolName"])
        self._origins[id] = interaction, directory
        guard.asked_in(directory, raw)
        project = directory or self._runtime.directory or ""

        def request(given: Json) -> ApprovalRequest:
            return evolve(approval_request(self._runtime, DIALECT, raw, raw["toolName"], given, project), agent=agent)

        if call is None:
            queue.deny(request({}), "The input of this call could not be read, so nobody could approve it.")
        elif is_bookkeeping(raw.get("providerKind"), call.name, call.input):
            queue.grant(id)
        elif isinstance(hooked := input_for(raw, call), Refusal):
            queue.deny(request(call.input), hooked.reason, hooked.error)
        elif hooked is not None:
            self._put(request(hooked), queue)

    def _put(self, request: ApprovalRequest, queue: ApprovalQueue) -> None:
        """A task asks even to read. Under a policy it reads as a run does: freely, but for what is hidden."""
        policy = self._handlers.policy if self._handlers else None
        if not (policy and request.kind == "read" and request.directory):
            return queue.ask(request)
        names_one_file = request.tool == "read" and not any(map(os.path.isdir, request.paths))
        if policy.hide and not names_one_file and not plugin.sees(request.raw):
            queue.deny(request, "The policy hides some files, which this tool cannot leave out. Let a worker do it.")
        elif request.outside or not is_local(self._runtime, str(request.directory)) or touches_hidden(policy, request):
            queue.ask(request)
        else:
            queue.grant(request.id)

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
        return DIALECT.tool_call(parts[-1]) if parts else None, info.get("path", {}).get("cwd"), info.get("agent")

    def close(self) -> list[Denial]:
        """Answer no more. Returns what was refused."""
        denied = self._denied
        for queue in self._queues:
            queue.cancel()
            denied += queue.denied
        self._queues, self._denied, self._handlers, self._failed = [], [], None, False
        return denied
