"""`task.session.cancel`: POST /task/{taskID}/session/{sessionID}/cancel"""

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

OPERATION: Operation[_models.TaskSessionCancelResult] = Operation(
    "task.session.cancel",
    "POST",
    "/task/{taskID}/session/{sessionID}/cancel",
    reply="json",
    decode=lambda value: _models.TaskSessionCancelResult.from_dict(value),
    default_directory=True,
)


def _call(task_id: object, session_id: object, directory: object) -> Call[_models.TaskSessionCancelResult]:
    return Call(OPERATION, path={"taskID": task_id, "sessionID": session_id}, query={"directory": directory})


class TaskSessionCancel(Bound):
    """Interrupt one of a task's worker agents."""

    def __call__(
        self,
        task_id: str,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskSessionCancelResult:
        """Interrupt one of a task's worker agents."""
        return self._requester.call(_call(task_id, session_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskSessionCancelResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, session_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncTaskSessionCancel(AsyncBound):
    """Interrupt one of a task's worker agents."""

    async def __call__(
        self,
        task_id: str,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskSessionCancelResult:
        """Interrupt one of a task's worker agents."""
        return await self._requester.call(
            _call(task_id, session_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskSessionCancelResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, session_id, directory).plus(extra_query, extra_body, extra_headers)
        )
