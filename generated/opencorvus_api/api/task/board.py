"""`task.board`: GET /task/{taskID}/board"""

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

OPERATION: Operation[_models.TaskBoard | None] = Operation(
    "task.board",
    "GET",
    "/task/{taskID}/board",
    reply="json",
    decode=lambda value: _models.TaskBoard.from_dict(value),
    empty_statuses=(304,),
)


def _call(task_id: object, sync: object, if_none_match: object) -> Call[_models.TaskBoard | None]:
    return Call(OPERATION, path={"taskID": task_id}, query={"sync": sync}, headers={"If-None-Match": if_none_match})


class TaskBoard(Bound):
    """Fetch a task with its goals, interactions and artifacts."""

    def __call__(
        self,
        task_id: str,
        *,
        sync: int | None = None,
        if_none_match: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskBoard | None:
        """Fetch a task with its goals, interactions and artifacts."""
        return self._requester.call(_call(task_id, sync, if_none_match).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        sync: int | None = None,
        if_none_match: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskBoard | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, sync, if_none_match).plus(extra_query, extra_body, extra_headers))


class AsyncTaskBoard(AsyncBound):
    """Fetch a task with its goals, interactions and artifacts."""

    async def __call__(
        self,
        task_id: str,
        *,
        sync: int | None = None,
        if_none_match: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskBoard | None:
        """Fetch a task with its goals, interactions and artifacts."""
        return await self._requester.call(
            _call(task_id, sync, if_none_match).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        sync: int | None = None,
        if_none_match: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskBoard | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, sync, if_none_match).plus(extra_query, extra_body, extra_headers)
        )
