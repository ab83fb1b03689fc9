"""`mission.rename`: PATCH /mission/{missionID}/title"""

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

    def __call__(
        self,
        mission_id: str,
        *,
        title: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Mission:
        """Change a mission's title."""
        return self._requester.call(_call(mission_id, title, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        mission_id: str,
        *,
        title: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Mission]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mission_id, title, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMissionRename(AsyncBound):
    """Change a mission's title."""

    async def __call__(
        self,
        mission_id: str,
        *,
        title: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Mission:
        """Change a mission's title."""
        return await self._requester.call(
            _call(mission_id, title, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        mission_id: str,
        *,
        title: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Mission]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(mission_id, title, directory).plus(extra_query, extra_body, extra_headers)
        )
