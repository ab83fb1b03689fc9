"""`task.clearRewindCursor`: POST /task/{taskID}/rewind/clear"""

from __future__ import annotations

from os import PathLike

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
    "task.clearRewindCursor",
    "POST",
    "/task/{taskID}/rewind/clear",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(task_id: object, directory: object) -> Call[bool]:
    return Call(OPERATION, path={"taskID": task_id}, query={"directory": directory})


class TaskClearRewindCursor(Bound):
    """Undo task.rewind, so that the whole conversation shows again."""

    def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Undo task.rewind, so that the whole conversation shows again."""
        return self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncTaskClearRewindCursor(AsyncBound):
    """Undo task.rewind, so that the whole conversation shows again."""

    async def __call__(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Undo task.rewind, so that the whole conversation shows again."""
        return await self._requester.call(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        task_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(task_id, directory).plus(extra_query, extra_body, extra_headers))
