"""`mission.dispatch`: POST /mission/{missionID}/dispatch"""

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

OPERATION: Operation[_models.MissionDispatchResult] = Operation(
    "mission.dispatch",
    "POST",
    "/mission/{missionID}/dispatch",
    reply="json",
    decode=lambda value: _models.MissionDispatchResult.from_dict(value),
    default_directory=True,
)


def _call(mission_id: object, directory: object, model: object) -> Call[_models.MissionDispatchResult]:
    return Call(
        OPERATION, path={"missionID": mission_id}, query={"directory": directory}, json=_given({"model": model})
    )


class MissionDispatch(Bound):
    """Start a drafted mission; a second call is a 400."""

    def __call__(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionDispatchResult:
        """Start a drafted mission; a second call is a 400."""
        return self._requester.call(_call(mission_id, directory, model).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionDispatchResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mission_id, directory, model).plus(extra_query, extra_body, extra_headers))


class AsyncMissionDispatch(AsyncBound):
    """Start a drafted mission; a second call is a 400."""

    async def __call__(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionDispatchResult:
        """Start a drafted mission; a second call is a 400."""
        return await self._requester.call(
            _call(mission_id, directory, model).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        mission_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionDispatchResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(mission_id, directory, model).plus(extra_query, extra_body, extra_headers)
        )
