"""`task.projectArchive`: GET /task/{taskID}/project-archive"""

from __future__ import annotations

from os import PathLike

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "task.projectArchive",
    "GET",
    "/task/{taskID}/project-archive",
    reply="bytes",
    decode=lambda value: value,
    default_directory=True,
)


def _call(task_id: object, directory: object) -> Call[bytes]:
    return Call(OPERATION, path={"taskID": task_id}, query={"directory": directory})


class TaskProjectArchive(Bound):
    """Download a task's project files and work record as a ZIP."""

    def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download a task's project files and work record as a ZIP."""
        return self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncTaskProjectArchive(AsyncBound):
    """Download a task's project files and work record as a ZIP."""

    async def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download a task's project files and work record as a ZIP."""
        return await self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))
