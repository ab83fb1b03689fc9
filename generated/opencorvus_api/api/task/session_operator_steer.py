"""`task.session.operatorSteer`: POST /task/{taskID}/session/{sessionID}/operator-steer"""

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

OPERATION: Operation[_models.TaskSessionOperatorSteerResult] = Operation(
    "task.session.operatorSteer",
    "POST",
    "/task/{taskID}/session/{sessionID}/operator-steer",
    reply="json",
    decode=lambda value: _models.TaskSessionOperatorSteerResult.from_dict(value),
    default_directory=True,
)


def _call(
    task_id: object, session_id: object, message: object, directory: object
) -> Call[_models.TaskSessionOperatorSteerResult]:
    return Call(
        OPERATION,
        path={"taskID": task_id, "sessionID": session_id},
        query={"directory": directory},
        json=_given({"message": message}),
    )


class TaskSessionOperatorSteer(Bound):
    """Ask the orchestrator to pass guidance to one of a task's workers."""

    def __call__(
        self,
        task_id: str,
        session_id: str,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskSessionOperatorSteerResult:
        """Ask the orchestrator to pass guidance to one of a task's workers."""
        return self._requester.call(
            _call(task_id, session_id, message, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        session_id: str,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskSessionOperatorSteerResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, session_id, message, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncTaskSessionOperatorSteer(AsyncBound):
    """Ask the orchestrator to pass guidance to one of a task's workers."""

    async def __call__(
        self,
        task_id: str,
        session_id: str,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskSessionOperatorSteerResult:
        """Ask the orchestrator to pass guidance to one of a task's workers."""
        return await self._requester.call(
            _call(task_id, session_id, message, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        session_id: str,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskSessionOperatorSteerResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, session_id, message, directory).plus(extra_query, extra_body, extra_headers)
        )
