"""`task.interactions`: GET /task/{taskID}/interactions"""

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

OPERATION: Operation[list[_models.Interaction]] = Operation(
    "task.interactions",
    "GET",
    "/task/{taskID}/interactions",
    reply="json",
    decode=lambda value: (
        [_models.Interaction.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
)


def _call(task_id: object) -> Call[list[_models.Interaction]]:
    return Call(OPERATION, path={"taskID": task_id})


class TaskInteractions(Bound):
    """List a task's questions and approval requests."""

    def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.Interaction]:
        """List a task's questions and approval requests."""
        return self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.Interaction]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))


class AsyncTaskInteractions(AsyncBound):
    """List a task's questions and approval requests."""

    async def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.Interaction]:
        """List a task's questions and approval requests."""
        return await self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.Interaction]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))
