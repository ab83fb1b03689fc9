"""`task.list`: GET /tasks"""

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

OPERATION: Operation[_models.TaskList] = Operation(
    "task.list",
    "GET",
    "/tasks",
    reply="json",
    decode=lambda value: _models.TaskList.from_dict(value),
    default_directory=True,
)


def _call(directory: object, q: object, status: object, limit: object) -> Call[_models.TaskList]:
    return Call(OPERATION, query={"directory": directory, "q": q, "status": status, "limit": limit})


class TaskList(Bound):
    """List the project's tasks, at most 100; task.global_.list can page."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskList:
        """List the project's tasks, at most 100; task.global_.list can page."""
        return self._requester.call(_call(directory, q, status, limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskList]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, q, status, limit).plus(extra_query, extra_body, extra_headers))


class AsyncTaskList(AsyncBound):
    """List the project's tasks, at most 100; task.global_.list can page."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskList:
        """List the project's tasks, at most 100; task.global_.list can page."""
        return await self._requester.call(
            _call(directory, q, status, limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        q: str | None = None,
        status: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskList]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, q, status, limit).plus(extra_query, extra_body, extra_headers)
        )
