"""`task.operatorModelContext`: GET /task/{taskID}/operator-model-context"""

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

OPERATION: Operation[_models.TaskOperatorModelContextResult] = Operation(
    "task.operatorModelContext",
    "GET",
    "/task/{taskID}/operator-model-context",
    reply="json",
    decode=lambda value: _models.TaskOperatorModelContextResult.from_dict(value),
)


def _call(task_id: object) -> Call[_models.TaskOperatorModelContextResult]:
    return Call(OPERATION, path={"taskID": task_id})


class TaskOperatorModelContext(Bound):
    """Show which agent and model would answer task.message."""

    def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.TaskOperatorModelContextResult:
        """Show which agent and model would answer task.message."""
        return self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.TaskOperatorModelContextResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))


class AsyncTaskOperatorModelContext(AsyncBound):
    """Show which agent and model would answer task.message."""

    async def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.TaskOperatorModelContextResult:
        """Show which agent and model would answer task.message."""
        return await self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.TaskOperatorModelContextResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))
