"""`goal.delete`: DELETE /goal/{goalID}"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.GoalDeleteResult] = Operation(
    "goal.delete",
    "DELETE",
    "/goal/{goalID}",
    reply="json",
    decode=lambda value: _models.GoalDeleteResult.from_dict(value),
    default_directory=True,
)


def _call(goal_id: object, directory: object) -> Call[_models.GoalDeleteResult]:
    return Call(OPERATION, path={"goalID": goal_id}, query={"directory": directory})


class GoalDelete(Bound):
    """Take a goal out of its task."""

    def __call__(self, goal_id: str, *, directory: str | PathLike[str] | None = None) -> _models.GoalDeleteResult:
        """Take a goal out of its task."""
        return self._requester.call(_call(goal_id, directory))

    def with_response(
        self, goal_id: str, *, directory: str | PathLike[str] | None = None
    ) -> Response[_models.GoalDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(goal_id, directory))


class AsyncGoalDelete(AsyncBound):
    """Take a goal out of its task."""

    async def __call__(self, goal_id: str, *, directory: str | PathLike[str] | None = None) -> _models.GoalDeleteResult:
        """Take a goal out of its task."""
        return await self._requester.call(_call(goal_id, directory))

    async def with_response(
        self, goal_id: str, *, directory: str | PathLike[str] | None = None
    ) -> Response[_models.GoalDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(goal_id, directory))
