"""`task.conversation.events`: GET /task/{taskID}/conversation/events"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator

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

OPERATION: Operation[_models.TaskEventPage] = Operation(
    "task.conversation.events",
    "GET",
    "/task/{taskID}/conversation/events",
    reply="json",
    decode=lambda value: _models.TaskEventPage.from_dict(value),
)
PAGING: Paging[_models.TaskEventPage, _models.TaskEvent] = Paging(
    lambda page: page.events,
    cursor={"after": "body:eventReplay.cursor"},
    done="eventReplay.complete",
)


def _call(task_id: object, after: object, until: object, limit: object, since: object) -> Call[_models.TaskEventPage]:
    return Call(
        OPERATION, path={"taskID": task_id}, query={"after": after, "until": until, "limit": limit, "since": since}
    )


class TaskConversationEvents(Bound):
    """Fetch a page of a task's stored events."""

    def __call__(
        self,
        task_id: str,
        *,
        after: int | None = None,
        until: int | None = None,
        limit: int | None = None,
        since: float | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskEventPage:
        """Fetch a page of a task's stored events."""
        return self._requester.call(
            _call(task_id, after, until, limit, since).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        *,
        after: int | None = None,
        until: int | None = None,
        limit: int | None = None,
        since: float | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskEventPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, after, until, limit, since).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        task_id: str,
        *,
        after: int | None = None,
        until: int | None = None,
        limit: int | None = None,
        since: float | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.TaskEvent]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(task_id, after, until, limit, since).plus(extra_query, extra_body, extra_headers), PAGING
        )


class AsyncTaskConversationEvents(AsyncBound):
    """Fetch a page of a task's stored events."""

    async def __call__(
        self,
        task_id: str,
        *,
        after: int | None = None,
        until: int | None = None,
        limit: int | None = None,
        since: float | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskEventPage:
        """Fetch a page of a task's stored events."""
        return await self._requester.call(
            _call(task_id, after, until, limit, since).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        after: int | None = None,
        until: int | None = None,
        limit: int | None = None,
        since: float | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskEventPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, after, until, limit, since).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        task_id: str,
        *,
        after: int | None = None,
        until: int | None = None,
        limit: int | None = None,
        since: float | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.TaskEvent]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(task_id, after, until, limit, since).plus(extra_query, extra_body, extra_headers), PAGING
        )
