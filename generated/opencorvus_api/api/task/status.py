"""`task.status`: GET /task/{taskID}/status"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.TaskStatus] = Operation(
    "task.status",
    "GET",
    "/task/{taskID}/status",
    reply="json",
    decode=lambda value: _models.TaskStatus.from_dict(value),
)


def _call(task_id: object) -> Call[_models.TaskStatus]:
    return Call(OPERATION, path={"taskID": task_id})


class TaskStatus(Bound):
    """Show whether a task is running; its outcome is in lifecycle_status."""

    def __call__(self, task_id: str) -> _models.TaskStatus:
        """Show whether a task is running; its outcome is in lifecycle_status."""
        return self._requester.call(_call(task_id))

    def with_response(self, task_id: str) -> Response[_models.TaskStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id))


class AsyncTaskStatus(AsyncBound):
    """Show whether a task is running; its outcome is in lifecycle_status."""

    async def __call__(self, task_id: str) -> _models.TaskStatus:
        """Show whether a task is running; its outcome is in lifecycle_status."""
        return await self._requester.call(_call(task_id))

    async def with_response(self, task_id: str) -> Response[_models.TaskStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id))
