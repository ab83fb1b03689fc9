"""`missionSkill.directory`: POST /mission-skill/directory"""

from __future__ import annotations

from os import PathLike
from typing import Literal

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

OPERATION: Operation[_models.MissionSkillDirectoryResult] = Operation(
    "missionSkill.directory",
    "POST",
    "/mission-skill/directory",
    reply="json",
    decode=lambda value: _models.MissionSkillDirectoryResult.from_dict(value),
    default_directory=True,
)


def _call(source: object, directory: object, session_id: object) -> Call[_models.MissionSkillDirectoryResult]:
    return Call(OPERATION, query={"directory": directory, "sessionID": session_id}, json=_given({"source": source}))


class MissionSkillDirectory(Bound):
    """Make the folder that holds mission skills, and get its path."""

    def __call__(
        self,
        *,
        source: Literal["global", "project"] | str,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionSkillDirectoryResult:
        """Make the folder that holds mission skills, and get its path."""
        return self._requester.call(_call(source, directory, session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        source: Literal["global", "project"] | str,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionSkillDirectoryResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(source, directory, session_id).plus(extra_query, extra_body, extra_headers)
        )


class AsyncMissionSkillDirectory(AsyncBound):
    """Make the folder that holds mission skills, and get its path."""

    async def __call__(
        self,
        *,
        source: Literal["global", "project"] | str,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionSkillDirectoryResult:
        """Make the folder that holds mission skills, and get its path."""
        return await self._requester.call(
            _call(source, directory, session_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        source: Literal["global", "project"] | str,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionSkillDirectoryResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(source, directory, session_id).plus(extra_query, extra_body, extra_headers)
        )
