"""`missionSkill.settings`: GET /mission-skill/settings"""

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

OPERATION: Operation[_models.MissionSkillSettingsResult] = Operation(
    "missionSkill.settings",
    "GET",
    "/mission-skill/settings",
    reply="json",
    decode=lambda value: _models.MissionSkillSettingsResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object, session_id: object) -> Call[_models.MissionSkillSettingsResult]:
    return Call(OPERATION, query={"directory": directory, "sessionID": session_id})


class MissionSkillSettings(Bound):
    """List mission skills with the folders that they come from."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionSkillSettingsResult:
        """List mission skills with the folders that they come from."""
        return self._requester.call(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionSkillSettingsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))


class AsyncMissionSkillSettings(AsyncBound):
    """List mission skills with the folders that they come from."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionSkillSettingsResult:
        """List mission skills with the folders that they come from."""
        return await self._requester.call(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionSkillSettingsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))
