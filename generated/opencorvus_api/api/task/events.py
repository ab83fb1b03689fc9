"""`task.events`: GET /task/{taskID}/events"""

from __future__ import annotations

from typing import Unpack

from ... import models as _models
from ...codec import Unknown, or_unknown
from ...runtime import (
    AsyncBound,
    AsyncEventStream,
    Bound,
    Call,
    EventStream,
    Extra,
    Operation,
    StreamOptions,
)

OPERATION: Operation[_models.TaskEvent | Unknown] = Operation(
    "task.events",
    "GET",
    "/task/{taskID}/events",
    reply="stream",
    decode=lambda value: or_unknown(lambda value: _models.TaskEvent.from_dict(value), value),
    heartbeat=10,
    resume="sequence",
)


def _call(
    task_id: object, after: object, after_live: object, after_live_epoch: object, after_message_watermark: object
) -> Call[_models.TaskEvent | Unknown]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={
            "after": after,
            "after_live": after_live,
            "after_live_epoch": after_live_epoch,
            "after_message_watermark": after_message_watermark,
        },
    )


class TaskEvents(Bound):
    """Stream a task's events, old ones first; it stays open after the task ends."""

    def __call__(
        self,
        task_id: str,
        *,
        after: int | None = None,
        after_live: int | None = None,
        after_live_epoch: int | None = None,
        after_message_watermark: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.TaskEvent | Unknown]:
        """Stream a task's events, old ones first; it stays open after the task ends."""
        return self._requester.stream(
            _call(task_id, after, after_live, after_live_epoch, after_message_watermark).plus(
                extra_query, extra_body, extra_headers
            ),
            options,
        )


class AsyncTaskEvents(AsyncBound):
    """Stream a task's events, old ones first; it stays open after the task ends."""

    def __call__(
        self,
        task_id: str,
        *,
        after: int | None = None,
        after_live: int | None = None,
        after_live_epoch: int | None = None,
        after_message_watermark: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.TaskEvent | Unknown]:
        """Stream a task's events, old ones first; it stays open after the task ends."""
        return self._requester.stream(
            _call(task_id, after, after_live, after_live_epoch, after_message_watermark).plus(
                extra_query, extra_body, extra_headers
            ),
            options,
        )
