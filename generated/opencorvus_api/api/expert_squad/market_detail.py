"""`expertSquad.marketDetail`: GET /expert-squad/market/detail"""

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

OPERATION: Operation[_models.ExpertSquadMarketDetailResult] = Operation(
    "expertSquad.marketDetail",
    "GET",
    "/expert-squad/market/detail",
    reply="json",
    decode=lambda value: _models.ExpertSquadMarketDetailResult.from_dict(value),
    default_directory=True,
)


def _call(id: object, directory: object) -> Call[_models.ExpertSquadMarketDetailResult]:
    return Call(OPERATION, query={"id": id, "directory": directory})


class ExpertSquadMarketDetail(Bound):
    """Describe one squad that ships with the server, and where it is installed."""

    def __call__(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadMarketDetailResult:
        """Describe one squad that ships with the server, and where it is installed."""
        return self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadMarketDetailResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExpertSquadMarketDetail(AsyncBound):
    """Describe one squad that ships with the server, and where it is installed."""

    async def __call__(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadMarketDetailResult:
        """Describe one squad that ships with the server, and where it is installed."""
        return await self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadMarketDetailResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))
