"""`task.conversation.history`: GET /task/{taskID}/conversation/history"""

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

OPERATION: Operation[_models.TaskHistoryPage] = Operation(
    "task.conversation.history",
    "GET",
    "/task/{taskID}/conversation/history",
    reply="json",
    decode=lambda value: _models.TaskHistoryPage.from_dict(value),
)
PAGING: Paging[_models.TaskHistoryPage, _models.MessageWithParts] = Paging(
    lambda page: page.transcript,
    cursor={
        "before": "body:history.oldestTimestamp",
        "before_id": "body:history.oldestMessageID",
        "before_order_key": "body:history.oldestOrderKey",
    },
    more="history.hasMore",
)


def _call(
    task_id: object, before: object, before_order_key: object, before_id: object, limit: object
) -> Call[_models.TaskHistoryPage]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"before": before, "before_order_key": before_order_key, "before_id": before_id, "limit": limit},
    )


class TaskConversationHistory(Bound):
    """Fetch an earlier page of a task's transcript."""

    def __call__(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskHistoryPage:
        """Fetch an earlier page of a task's transcript."""
        return self._requester.call(
            _call(task_id, before, before_order_key, before_id, limit).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskHistoryPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, before, before_order_key, before_id, limit).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.MessageWithParts]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(task_id, before, before_order_key, before_id, limit).plus(extra_query, extra_body, extra_headers),
            PAGING,
        )


class AsyncTaskConversationHistory(AsyncBound):
    """Fetch an earlier page of a task's transcript."""

    async def __call__(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskHistoryPage:
        """Fetch an earlier page of a task's transcript."""
        return await self._requester.call(
            _call(task_id, before, before_order_key, before_id, limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskHistoryPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, before, before_order_key, before_id, limit).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.MessageWithParts]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(task_id, before, before_order_key, before_id, limit).plus(extra_query, extra_body, extra_headers),
            PAGING,
        )
