"""`task.setArchived`: PATCH /task/{taskID}/archive"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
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
    "task.setArchived",
    "PATCH",
    "/task/{taskID}/archive",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(task_id: object, body: object, directory: object) -> Call[bool]:
    return Call(OPERATION, path={"taskID": task_id}, query={"directory": directory}, json=body)


class TaskSetArchived(Bound):
    """Archive a task, which cancels it, or bring it back."""

    def __call__(
        self,
        task_id: str,
        *,
        body: _models.ArchiveChange | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Archive a task, which cancels it, or bring it back."""
        return self._requester.call(_call(task_id, body, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        body: _models.ArchiveChange | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, body, directory).plus(extra_query, extra_body, extra_headers))


class AsyncTaskSetArchived(AsyncBound):
    """Archive a task, which cancels it, or bring it back."""

    async def __call__(
        self,
        task_id: str,
        *,
        body: _models.ArchiveChange | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Archive a task, which cancels it, or bring it back."""
        return await self._requester.call(_call(task_id, body, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        task_id: str,
        *,
        body: _models.ArchiveChange | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )
