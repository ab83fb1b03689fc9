"""`task.brief`: GET /task/{taskID}/brief"""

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

OPERATION: Operation[_models.TaskBrief] = Operation(
    "task.brief",
    "GET",
    "/task/{taskID}/brief",
    reply="json",
    decode=lambda value: _models.TaskBrief.from_dict(value),
)


def _call(task_id: object) -> Call[_models.TaskBrief]:
    return Call(OPERATION, path={"taskID": task_id})


class TaskBrief(Bound):
    """Read a text summary of a task and its goals."""

    def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.TaskBrief:
        """Read a text summary of a task and its goals."""
        return self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.TaskBrief]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))


class AsyncTaskBrief(AsyncBound):
    """Read a text summary of a task and its goals."""

    async def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.TaskBrief:
        """Read a text summary of a task and its goals."""
        return await self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.TaskBrief]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))
