"""`goal.updateTitle`: PATCH /goal/{goalID}"""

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

OPERATION: Operation[_models.GoalDeleteResult] = Operation(
    "goal.updateTitle",
    "PATCH",
    "/goal/{goalID}",
    reply="json",
    decode=lambda value: _models.GoalDeleteResult.from_dict(value),
    default_directory=True,
)


def _call(goal_id: object, title: object, directory: object) -> Call[_models.GoalDeleteResult]:
    return Call(OPERATION, path={"goalID": goal_id}, query={"directory": directory}, json=_given({"title": title}))


class GoalUpdateTitle(Bound):
    """Rename one of a task's goals."""

    def __call__(
        self,
        goal_id: str,
        *,
        title: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GoalDeleteResult:
        """Rename one of a task's goals."""
        return self._requester.call(_call(goal_id, title, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        goal_id: str,
        *,
        title: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GoalDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(goal_id, title, directory).plus(extra_query, extra_body, extra_headers))


class AsyncGoalUpdateTitle(AsyncBound):
    """Rename one of a task's goals."""

    async def __call__(
        self,
        goal_id: str,
        *,
        title: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GoalDeleteResult:
        """Rename one of a task's goals."""
        return await self._requester.call(_call(goal_id, title, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        goal_id: str,
        *,
        title: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GoalDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(goal_id, title, directory).plus(extra_query, extra_body, extra_headers)
        )
