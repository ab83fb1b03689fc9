"""`task.transcript`: GET /task/{taskID}/transcript"""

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

OPERATION: Operation[list[_models.MessageWithParts]] = Operation(
    "task.transcript",
    "GET",
    "/task/{taskID}/transcript",
    reply="json",
    decode=lambda value: (
        [_models.MessageWithParts.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
)


def _call(task_id: object) -> Call[list[_models.MessageWithParts]]:
    return Call(OPERATION, path={"taskID": task_id})


class TaskTranscript(Bound):
    """Fetch the messages of a task's agents."""

    def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.MessageWithParts]:
        """Fetch the messages of a task's agents."""
        return self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.MessageWithParts]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))


class AsyncTaskTranscript(AsyncBound):
    """Fetch the messages of a task's agents."""

    async def __call__(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.MessageWithParts]:
        """Fetch the messages of a task's agents."""
        return await self._requester.call(_call(task_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, task_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.MessageWithParts]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id).plus(extra_query, extra_body, extra_headers))
