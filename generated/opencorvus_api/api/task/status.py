"""`task.status`: GET /task/{taskID}/status"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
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

    def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.TaskStatus:
        """Show whether a task is running; its outcome is in lifecycle_status."""
        return self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.TaskStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))


class AsyncTaskStatus(AsyncBound):
    """Show whether a task is running; its outcome is in lifecycle_status."""

    async def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.TaskStatus:
        """Show whether a task is running; its outcome is in lifecycle_status."""
        return await self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.TaskStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))
