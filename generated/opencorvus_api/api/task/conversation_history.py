"""`task.conversation.history`: GET /task/{taskID}/conversation/history"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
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
    ) -> _models.TaskHistoryPage:
        """Fetch an earlier page of a task's transcript."""
        return self._requester.call(_call(task_id, before, before_order_key, before_id, limit))

    def with_response(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
    ) -> Response[_models.TaskHistoryPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, before, before_order_key, before_id, limit))

    def iter(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
    ) -> Iterator[_models.MessageWithParts]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(_call(task_id, before, before_order_key, before_id, limit), PAGING)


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
    ) -> _models.TaskHistoryPage:
        """Fetch an earlier page of a task's transcript."""
        return await self._requester.call(_call(task_id, before, before_order_key, before_id, limit))

    async def with_response(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
    ) -> Response[_models.TaskHistoryPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id, before, before_order_key, before_id, limit))

    def iter(
        self,
        task_id: str,
        *,
        before: float,
        before_order_key: str,
        before_id: str | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[_models.MessageWithParts]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(_call(task_id, before, before_order_key, before_id, limit), PAGING)
