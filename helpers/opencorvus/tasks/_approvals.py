"""Takes a task's approvals and questions to their handlers, and grants its bookkeeping."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import evolve

from .._backends.opencorvus.backend import OpenCorvusBackend
from .._backends.opencorvus.task_requests import TaskRequest, TaskRequests
from .._permissions.decision import Granted, Permissions, decide
from .._permissions.queue import ApprovalQueue
from .._permissions.requests import Grant, InputFor, proposed_call, queue_item
from .._values.approvals import ApprovalRequest, Denial
from ..errors import OpenCorvusError

if TYPE_CHECKING:
    from .._backends.opencorvus.opening import TaskGuard
    from .._runtime import Runtime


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
        self._requests = TaskRequests(self._backend, task_id)
        self._task_id = task_id
        self._warn = warn
        self._on_error = on_error
        self._queues: list[ApprovalQueue] = []  # Each change of the handlers adds a queue.
        self._handlers: Permissions | None = None
        self._denied: list[Denial] = []
        self._failed = False

    def note_denial(self, denial: Denial) -> None:
        """Count a call that was refused without a request."""
        self._denied.append(denial)

    async def queue_open_requests(
        self, since: float, permissions: Permissions, input_for: InputFor, guard: TaskGuard
    ) -> None:
        """Queue the open requests that were made from `since` on. Earlier ones belong to work that has ended."""
        if self._failed:  # An answer did not get through, so what is still open is asked again.
            self._denied = self.close()
        if self._handlers != permissions:
            self._handlers = permissions
            send = self._requests.send
            self._queues.append(
                ApprovalQueue(self._backend, permissions, warn=self._warn, on_error=self._fail, send=send)
            )
        interactions = await self._runtime.api.task.interactions(self._task_id)
        for interaction in sorted(interactions, key=lambda each: each.time.created):
            id = interaction.external_id
            if interaction.status != "pending":
                for queue in self._queues:
                    queue.withdraw(id, granted={"answered": True, "rejected": False}.get(interaction.status))
            elif interaction.time.created >= since and not any(queue.knows(id) for queue in self._queues):
                found = await self._requests.read(interaction)
                guard.note_request(found.request, found.directory)
                await self._enqueue(found, self._queues[-1], input_for)

    def _fail(self, error: OpenCorvusError) -> None:
        self._failed = True
        self._on_error(error)

    async def _enqueue(self, found: TaskRequest, queue: ApprovalQueue, input_for: InputFor) -> None:
        request, project = found.request, found.directory or self._runtime.directory or ""
        if request.question:
            queue.put(evolve(request.question, agent=found.agent))
        elif found.is_bookkeeping:
            queue.put(Grant(request))
        elif item := queue_item(self._backend, request, found.call, project, input_for, agent=found.agent):
            queue.put(Grant(request) if isinstance(item, ApprovalRequest) and await self._is_free_read(item) else item)

    async def _is_free_read(self, request: ApprovalRequest) -> bool:
        """A task asks even to read. Under a policy it reads as a run does, without waiting for a busy handler."""
        if request.kind != "read" or not (policy := self._handlers and self._handlers.policy):
            return False
        call = proposed_call(self._runtime, request)._replace(may_read_freely=True)
        return isinstance(await decide(self._runtime.io, Permissions(policy=policy), call), Granted)

    def close(self) -> list[Denial]:
        """Stop answering, and return the requests that were denied."""
        denied = self._denied
        for queue in self._queues:
            queue.cancel()
            denied += queue.denied
        self._queues, self._denied, self._handlers, self._failed = [], [], None, False
        return denied
