"""`mission.rename`: PATCH /mission/{missionID}/title"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.Mission] = Operation(
    "mission.rename",
    "PATCH",
    "/mission/{missionID}/title",
    reply="json",
    decode=lambda value: _models.Mission.from_dict(value),
    default_directory=True,
)


def _call(mission_id: object, title: object, directory: object) -> Call[_models.Mission]:
    return Call(
        OPERATION, path={"missionID": mission_id}, query={"directory": directory}, json=_given({"title": title})
    )


class MissionRename(Bound):
    """Change a mission's title."""

    def __call__(self, mission_id: str, *, title: str, directory: str | PathLike[str] | None = None) -> _models.Mission:
        """Change a mission's title."""
        return self._requester.call(_call(mission_id, title, directory))

    def with_response(
        self, mission_id: str, *, title: str, directory: str | PathLike[str] | None = None
    ) -> Response[_models.Mission]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mission_id, title, directory))


class AsyncMissionRename(AsyncBound):
    """Change a mission's title."""

    async def __call__(
        self, mission_id: str, *, title: str, directory: str | PathLike[str] | None = None
    ) -> _models.Mission:
        """Change a mission's title."""
        return await self._requester.call(_call(mission_id, title, directory))

    async def with_response(
        self, mission_id: str, *, title: str, directory: str | PathLike[str] | None = None
    ) -> Response[_models.Mission]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(mission_id, title, directory))
