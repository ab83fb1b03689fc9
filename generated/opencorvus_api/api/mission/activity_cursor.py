"""`mission.activityCursor`: GET /mission/{missionID}/activity-cursor"""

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

OPERATION: Operation[_models.MissionActivityCursorResult] = Operation(
    "mission.activityCursor",
    "GET",
    "/mission/{missionID}/activity-cursor",
    reply="json",
    decode=lambda value: _models.MissionActivityCursorResult.from_dict(value),
    default_directory=True,
)


def _call(mission_id: object, directory: object) -> Call[_models.MissionActivityCursorResult]:
    return Call(OPERATION, path={"missionID": mission_id}, query={"directory": directory})


class MissionActivityCursor(Bound):
    """Get a marker that changes whenever a mission or its tasks do; good for polling."""

    def __call__(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionActivityCursorResult:
        """Get a marker that changes whenever a mission or its tasks do; good for polling."""
        return self._requester.call(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionActivityCursorResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMissionActivityCursor(AsyncBound):
    """Get a marker that changes whenever a mission or its tasks do; good for polling."""

    async def __call__(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionActivityCursorResult:
        """Get a marker that changes whenever a mission or its tasks do; good for polling."""
        return await self._requester.call(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionActivityCursorResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))
