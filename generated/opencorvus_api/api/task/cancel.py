"""`task.cancel`: POST /task/{taskID}/cancel"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ... import models as _models
from ... import unions as _unions
from ...codec import given as _given
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.TaskCancellation] = Operation(
    "task.cancel",
    "POST",
    "/task/{taskID}/cancel",
    reply="json",
    decode=lambda value: _unions.task_cancellation(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(task_id: object, reason: object, surface: object, directory: object) -> Call[_models.TaskCancellation]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"directory": directory},
        json=_given({"reason": reason, "surface": surface}),
    )


class TaskCancel(Bound):
    """Ask a task to stop; returns before it has, and fails on a completed task."""

    def __call__(
        self,
        task_id: str,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskCancellation:
        """Ask a task to stop; returns before it has, and fails on a completed task."""
        return self._requester.call(
            _call(task_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskCancellation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncTaskCancel(AsyncBound):
    """Ask a task to stop; returns before it has, and fails on a completed task."""

    async def __call__(
        self,
        task_id: str,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskCancellation:
        """Ask a task to stop; returns before it has, and fails on a completed task."""
        return await self._requester.call(
            _call(task_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskCancellation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )
