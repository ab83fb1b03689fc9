"""`task.bindings`: GET /task/{taskID}/bindings"""

from __future__ import annotations

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.TaskBinding]] = Operation(
    "task.bindings",
    "GET",
    "/task/{taskID}/bindings",
    reply="json",
    decode=lambda value: (
        [_models.TaskBinding.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
)


def _call(task_id: object) -> Call[list[_models.TaskBinding]]:
    return Call(OPERATION, path={"taskID": task_id})


class TaskBindings(Bound):
    """List the chat platform threads that are linked to a task."""

    def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.TaskBinding]:
        """List the chat platform threads that are linked to a task."""
        return self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.TaskBinding]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))


class AsyncTaskBindings(AsyncBound):
    """List the chat platform threads that are linked to a task."""

    async def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.TaskBinding]:
        """List the chat platform threads that are linked to a task."""
        return await self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.TaskBinding]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))
