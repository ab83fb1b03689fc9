"""`missionSkill.catalog`: GET /mission-skill/catalog"""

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

OPERATION: Operation[_models.MissionSkillCatalogResult] = Operation(
    "missionSkill.catalog",
    "GET",
    "/mission-skill/catalog",
    reply="json",
    decode=lambda value: _models.MissionSkillCatalogResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object, session_id: object) -> Call[_models.MissionSkillCatalogResult]:
    return Call(OPERATION, query={"directory": directory, "sessionID": session_id})


class MissionSkillCatalog(Bound):
    """List the skills that missions can use."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionSkillCatalogResult:
        """List the skills that missions can use."""
        return self._requester.call(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionSkillCatalogResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))


class AsyncMissionSkillCatalog(AsyncBound):
    """List the skills that missions can use."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionSkillCatalogResult:
        """List the skills that missions can use."""
        return await self._requester.call(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionSkillCatalogResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))
