"""`task.global.list`: GET /global/tasks"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Paging,
    Response,
)

OPERATION: Operation[_models.GlobalTaskList] = Operation(
    "task.global.list",
    "GET",
    "/global/tasks",
    reply="json",
    decode=lambda value: _models.GlobalTaskList.from_dict(value),
)
PAGING: Paging[_models.GlobalTaskList, _models.TaskListItem] = Paging(
    lambda page: page.tasks,
    cursor={"cursor": "last:task.time.updated", "cursorTaskID": "last:task.id"},
    page_size=100,
)


def _call(
    directory: object, q: object, status: object, limit: object, cursor: object, cursor_task_id: object
) -> Call[_models.GlobalTaskList]:
    return Call(
        OPERATION,
        query={
            "directory": directory,
            "q": q,
            "status": status,
            "limit": limit,
            "cursor": cursor,
            "cursorTaskID": cursor_task_id,
        },
    )


class TaskGlobalList(Bound):
    """Fetch a page of tasks from all projects; directory only filters."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: float | None = None,
        cursor: float | None = None,
        cursor_task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalTaskList:
        """Fetch a page of tasks from all projects; directory only filters."""
        return self._requester.call(
            _call(directory, q, status, limit, cursor, cursor_task_id).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: float | None = None,
        cursor: float | None = None,
        cursor_task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalTaskList]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, q, status, limit, cursor, cursor_task_id).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: float | None = None,
        cursor: float | None = None,
        cursor_task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.TaskListItem]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, q, status, limit, cursor, cursor_task_id).plus(extra_query, extra_body, extra_headers),
            PAGING,
        )


class AsyncTaskGlobalList(AsyncBound):
    """Fetch a page of tasks from all projects; directory only filters."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: float | None = None,
        cursor: float | None = None,
        cursor_task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalTaskList:
        """Fetch a page of tasks from all projects; directory only filters."""
        return await self._requester.call(
            _call(directory, q, status, limit, cursor, cursor_task_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: float | None = None,
        cursor: float | None = None,
        cursor_task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalTaskList]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, q, status, limit, cursor, cursor_task_id).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: float | None = None,
        cursor: float | None = None,
        cursor_task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.TaskListItem]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, q, status, limit, cursor, cursor_task_id).plus(extra_query, extra_body, extra_headers),
            PAGING,
        )
