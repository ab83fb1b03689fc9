"""`task.trace`: GET /task/{taskID}/trace"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.Trace] = Operation(
    "task.trace",
    "GET",
    "/task/{taskID}/trace",
    reply="json",
    decode=lambda value: _models.Trace.from_dict(value),
    default_directory=True,
)


def _call(task_id: object, directory: object) -> Call[_models.Trace]:
    return Call(OPERATION, path={"taskID": task_id}, query={"directory": directory})


class TaskTrace(Bound):
    """Read the debug trace of all of a task's agents."""

    def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Trace:
        """Read the debug trace of all of a task's agents."""
        return self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Trace]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncTaskTrace(AsyncBound):
    """Read the debug trace of all of a task's agents."""

    async def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Trace:
        """Read the debug trace of all of a task's agents."""
        return await self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Trace]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))
