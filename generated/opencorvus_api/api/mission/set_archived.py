"""`mission.setArchived`: PATCH /mission/{missionID}/archive"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.Mission] = Operation(
    "mission.setArchived",
    "PATCH",
    "/mission/{missionID}/archive",
    reply="json",
    decode=lambda value: _models.Mission.from_dict(value),
    default_directory=True,
)


def _call(mission_id: object, body: object, directory: object) -> Call[_models.Mission]:
    return Call(OPERATION, path={"missionID": mission_id}, query={"directory": directory}, json=body)


class MissionSetArchived(Bound):
    """Archive a mission, which interrupts it, or bring it back."""

    def __call__(
        self,
        mission_id: str,
        *,
        body: _models.ArchiveChange | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Mission:
        """Archive a mission, which interrupts it, or bring it back."""
        return self._requester.call(_call(mission_id, body, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        mission_id: str,
        *,
        body: _models.ArchiveChange | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Mission]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mission_id, body, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMissionSetArchived(AsyncBound):
    """Archive a mission, which interrupts it, or bring it back."""

    async def __call__(
        self,
        mission_id: str,
        *,
        body: _models.ArchiveChange | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Mission:
        """Archive a mission, which interrupts it, or bring it back."""
        return await self._requester.call(
            _call(mission_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        mission_id: str,
        *,
        body: _models.ArchiveChange | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Mission]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(mission_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )
