"""`task.debug.taskRootIngresses`: GET /task/{taskID}/debug/task-root-ingresses"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ... import unions as _unions
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.TaskIngresses] = Operation(
    "task.debug.taskRootIngresses",
    "GET",
    "/task/{taskID}/debug/task-root-ingresses",
    reply="json",
    decode=lambda value: _unions.task_ingresses(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(task_id: object, directory: object) -> Call[_models.TaskIngresses]:
    return Call(OPERATION, path={"taskID": task_id}, query={"directory": directory})


class TaskDebugTaskRootIngresses(Bound):
    """Show the inputs delivered to a task's orchestrator, for debugging."""

    def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskIngresses:
        """Show the inputs delivered to a task's orchestrator, for debugging."""
        return self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskIngresses]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncTaskDebugTaskRootIngresses(AsyncBound):
    """Show the inputs delivered to a task's orchestrator, for debugging."""

    async def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskIngresses:
        """Show the inputs delivered to a task's orchestrator, for debugging."""
        return await self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskIngresses]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))
