"""`mission.projectArchive`: GET /mission/{missionID}/project-archive"""

from __future__ import annotations

from os import PathLike

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "mission.projectArchive",
    "GET",
    "/mission/{missionID}/project-archive",
    reply="bytes",
    decode=lambda value: value,
    default_directory=True,
)


def _call(mission_id: object, directory: object) -> Call[bytes]:
    return Call(OPERATION, path={"missionID": mission_id}, query={"directory": directory})


class MissionProjectArchive(Bound):
    """Download a mission's project files and work record as a ZIP."""

    def __call__(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download a mission's project files and work record as a ZIP."""
        return self._requester.call(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMissionProjectArchive(AsyncBound):
    """Download a mission's project files and work record as a ZIP."""

    async def __call__(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download a mission's project files and work record as a ZIP."""
        return await self._requester.call(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(mission_id, directory).plus(extra_query, extra_body, extra_headers))
