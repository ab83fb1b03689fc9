"""`mission.status`: GET /mission/{missionID}/status"""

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

OPERATION: Operation[_models.MissionStatus] = Operation(
    "mission.status",
    "GET",
    "/mission/{missionID}/status",
    reply="json",
    decode=lambda value: _models.MissionStatus.from_dict(value),
    default_directory=True,
)


def _call(mission_id: object, directory: object) -> Call[_models.MissionStatus]:
    return Call(OPERATION, path={"missionID": mission_id}, query={"directory": directory})


class MissionStatus(Bound):
    """Show whether a mission is running, and how each of its tasks stands."""

    def __call__(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionStatus:
        """Show whether a mission is running, and how each of its tasks stands."""
        return self._requester.call(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMissionStatus(AsyncBound):
    """Show whether a mission is running, and how each of its tasks stands."""

    async def __call__(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionStatus:
        """Show whether a mission is running, and how each of its tasks stands."""
        return await self._requester.call(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))
