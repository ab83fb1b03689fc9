"""`task.rewind`: POST /task/{taskID}/rewind"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.TaskRewindResult] = Operation(
    "task.rewind",
    "POST",
    "/task/{taskID}/rewind",
    reply="json",
    decode=lambda value: _models.TaskRewindResult.from_dict(value),
    default_directory=True,
)


def _call(task_id: object, anchor: object, directory: object, reason: object) -> Call[_models.TaskRewindResult]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"directory": directory},
        json=_given({"anchor": anchor, "reason": reason}),
    )


class TaskRewind(Bound):
    """Hide a task's conversation after a given point."""

    def __call__(
        self,
        task_id: str,
        *,
        anchor: _models.TaskRewindAnchor | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        reason: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskRewindResult:
        """Hide a task's conversation after a given point."""
        return self._requester.call(
            _call(task_id, anchor, directory, reason).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        *,
        anchor: _models.TaskRewindAnchor | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        reason: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskRewindResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, anchor, directory, reason).plus(extra_query, extra_body, extra_headers)
        )


class AsyncTaskRewind(AsyncBound):
    """Hide a task's conversation after a given point."""

    async def __call__(
        self,
        task_id: str,
        *,
        anchor: _models.TaskRewindAnchor | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        reason: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskRewindResult:
        """Hide a task's conversation after a given point."""
        return await self._requester.call(
            _call(task_id, anchor, directory, reason).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        anchor: _models.TaskRewindAnchor | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        reason: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskRewindResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, anchor, directory, reason).plus(extra_query, extra_body, extra_headers)
        )
