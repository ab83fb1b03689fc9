"""`task.updateBudget`: PATCH /task/{taskID}/budget"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...codec import given as _given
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
    "task.updateBudget",
    "PATCH",
    "/task/{taskID}/budget",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(task_id: object, budget: object, directory: object) -> Call[bool]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"directory": directory},
        json=_given({"budget": budget}, nullable=("budget",)),
    )


class TaskUpdateBudget(Bound):
    """Change the limits that a task works under."""

    def __call__(
        self,
        task_id: str,
        *,
        budget: _models.TaskBudget | Mapping[str, Any] | None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Change the limits that a task works under."""
        return self._requester.call(_call(task_id, budget, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        task_id: str,
        *,
        budget: _models.TaskBudget | Mapping[str, Any] | None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(task_id, budget, directory).plus(extra_query, extra_body, extra_headers))


class AsyncTaskUpdateBudget(AsyncBound):
    """Change the limits that a task works under."""

    async def __call__(
        self,
        task_id: str,
        *,
        budget: _models.TaskBudget | Mapping[str, Any] | None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Change the limits that a task works under."""
        return await self._requester.call(
            _call(task_id, budget, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        budget: _models.TaskBudget | Mapping[str, Any] | None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, budget, directory).plus(extra_query, extra_body, extra_headers)
        )
