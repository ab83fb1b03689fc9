"""`expertSquad.catalog`: GET /expert-squad/catalog"""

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

OPERATION: Operation[_models.ExpertSquadCatalogResult] = Operation(
    "expertSquad.catalog",
    "GET",
    "/expert-squad/catalog",
    reply="json",
    decode=lambda value: _models.ExpertSquadCatalogResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object, session_id: object) -> Call[_models.ExpertSquadCatalogResult]:
    return Call(OPERATION, query={"directory": directory, "sessionID": session_id})


class ExpertSquadCatalog(Bound):
    """Show the squad in force for the project or a session, with its agents and skills."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadCatalogResult:
        """Show the squad in force for the project or a session, with its agents and skills."""
        return self._requester.call(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadCatalogResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))


class AsyncExpertSquadCatalog(AsyncBound):
    """Show the squad in force for the project or a session, with its agents and skills."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadCatalogResult:
        """Show the squad in force for the project or a session, with its agents and skills."""
        return await self._requester.call(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadCatalogResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))
