"""`expertSquad.releasePayload`: POST /expert-squad/release-payload"""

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

OPERATION: Operation[_models.ExpertSquadReleasePayloadResult] = Operation(
    "expertSquad.releasePayload",
    "POST",
    "/expert-squad/release-payload",
    reply="json",
    decode=lambda value: _models.ExpertSquadReleasePayloadResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ExpertSquadReleasePayloadResult]:
    return Call(OPERATION, query={"directory": directory})


class ExpertSquadReleasePayload(Bound):
    """Install the server's bundled squads in the project, skipping any it has."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadReleasePayloadResult:
        """Install the server's bundled squads in the project, skipping any it has."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadReleasePayloadResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncExpertSquadReleasePayload(AsyncBound):
    """Install the server's bundled squads in the project, skipping any it has."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadReleasePayloadResult:
        """Install the server's bundled squads in the project, skipping any it has."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadReleasePayloadResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
