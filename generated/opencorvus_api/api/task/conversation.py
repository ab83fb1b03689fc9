"""`task.conversation`: GET /task/{taskID}/conversation"""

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

OPERATION: Operation[_models.TaskConversation] = Operation(
    "task.conversation",
    "GET",
    "/task/{taskID}/conversation",
    reply="json",
    decode=lambda value: _models.TaskConversation.from_dict(value),
)


def _call(task_id: object, tail_limit: object) -> Call[_models.TaskConversation]:
    return Call(OPERATION, path={"taskID": task_id}, query={"tail_limit": tail_limit})


class TaskConversation(Bound):
    """Fetch a task's board with the newest stretch of its transcript."""

    def __call__(
        self,
        task_id: str,
        *,
        tail_limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskConversation:
        """Fetch a task's board with the newest stretch of its transcript."""
        return self._requester.call(_call(task_id, tail_limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        tail_limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskConversation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, tail_limit).plus(extra_query, extra_body, extra_headers))


class AsyncTaskConversation(AsyncBound):
    """Fetch a task's board with the newest stretch of its transcript."""

    async def __call__(
        self,
        task_id: str,
        *,
        tail_limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskConversation:
        """Fetch a task's board with the newest stretch of its transcript."""
        return await self._requester.call(_call(task_id, tail_limit).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        task_id: str,
        *,
        tail_limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskConversation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id, tail_limit).plus(extra_query, extra_body, extra_headers))
