"""`task.delete`: DELETE /task/{taskID}"""

from __future__ import annotations

from os import PathLike
from typing import Literal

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

OPERATION: Operation[bool] = Operation(
    "task.delete",
    "DELETE",
    "/task/{taskID}",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(task_id: object, reason: object, surface: object, directory: object) -> Call[bool]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"directory": directory},
        json=_given({"reason": reason, "surface": surface}),
    )


class TaskDelete(Bound):
    """Remove a task from the project."""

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
    ) -> bool:
        """Remove a task from the project."""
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
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncTaskDelete(AsyncBound):
    """Remove a task from the project."""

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
    ) -> bool:
        """Remove a task from the project."""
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
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )
