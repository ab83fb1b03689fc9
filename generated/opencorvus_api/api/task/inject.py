"""`task.inject`: POST /task/{taskID}/inject"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[_models.TaskInjectResult] = Operation(
    "task.inject",
    "POST",
    "/task/{taskID}/inject",
    reply="json",
    decode=lambda value: _models.TaskInjectResult.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(task_id: object, message: object, directory: object) -> Call[_models.TaskInjectResult]:
    return Call(OPERATION, path={"taskID": task_id}, query={"directory": directory}, json=_given({"message": message}))


class TaskInject(Bound):
    """Send a task plain text; blocks until the orchestrator's turn ends."""

    def __call__(
        self,
        task_id: str,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskInjectResult:
        """Send a task plain text; blocks until the orchestrator's turn ends."""
        return self._requester.call(_call(task_id, message, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskInjectResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, message, directory).plus(extra_query, extra_body, extra_headers))


class AsyncTaskInject(AsyncBound):
    """Send a task plain text; blocks until the orchestrator's turn ends."""

    async def __call__(
        self,
        task_id: str,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskInjectResult:
        """Send a task plain text; blocks until the orchestrator's turn ends."""
        return await self._requester.call(
            _call(task_id, message, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskInjectResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, message, directory).plus(extra_query, extra_body, extra_headers)
        )
