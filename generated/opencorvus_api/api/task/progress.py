"""`task.progress`: GET /task/{taskID}/progress"""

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

OPERATION: Operation[_models.TaskProgress] = Operation(
    "task.progress",
    "GET",
    "/task/{taskID}/progress",
    reply="json",
    decode=lambda value: _models.TaskProgress.from_dict(value),
)


def _call(task_id: object) -> Call[_models.TaskProgress]:
    return Call(OPERATION, path={"taskID": task_id})


class TaskProgress(Bound):
    """Show how far a task's goals have come, and what it waits for."""

    def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.TaskProgress:
        """Show how far a task's goals have come, and what it waits for."""
        return self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.TaskProgress]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))


class AsyncTaskProgress(AsyncBound):
    """Show how far a task's goals have come, and what it waits for."""

    async def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.TaskProgress:
        """Show how far a task's goals have come, and what it waits for."""
        return await self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.TaskProgress]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))
