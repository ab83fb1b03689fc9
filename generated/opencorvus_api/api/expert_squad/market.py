"""`expertSquad.market`: GET /expert-squad/market"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from os import PathLike
from typing import Literal

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Paging,
    Response,
)

OPERATION: Operation[_models.ExpertSquadMarketResult] = Operation(
    "expertSquad.market",
    "GET",
    "/expert-squad/market",
    reply="json",
    decode=lambda value: _models.ExpertSquadMarketResult.from_dict(value),
    default_directory=True,
)
PAGING: Paging[_models.ExpertSquadMarketResult, _models.ExpertSquadMarketEntry] = Paging(
    lambda page: page.entries,
    cursor={"cursor": "body:next_cursor"},
)


def _call(
    directory: object, query: object, availability: object, product_pillar: object, cursor: object, limit: object
) -> Call[_models.ExpertSquadMarketResult]:
    return Call(
        OPERATION,
        query={
            "directory": directory,
            "query": query,
            "availability": availability,
            "productPillar": product_pillar,
            "cursor": cursor,
            "limit": limit,
        },
    )


class ExpertSquadMarket(Bound):
    """Fetch a page of the squads that ship with the server."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        query: str | None = None,
        availability: Literal["all", "available", "installed"] | str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadMarketResult:
        """Fetch a page of the squads that ship with the server."""
        return self._requester.call(
            _call(directory, query, availability, product_pillar, cursor, limit).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        query: str | None = None,
        availability: Literal["all", "available", "installed"] | str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadMarketResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, query, availability, product_pillar, cursor, limit).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        query: str | None = None,
        availability: Literal["all", "available", "installed"] | str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.ExpertSquadMarketEntry]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, query, availability, product_pillar, cursor, limit).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncExpertSquadMarket(AsyncBound):
    """Fetch a page of the squads that ship with the server."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        query: str | None = None,
        availability: Literal["all", "available", "installed"] | str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadMarketResult:
        """Fetch a page of the squads that ship with the server."""
        return await self._requester.call(
            _call(directory, query, availability, product_pillar, cursor, limit).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        query: str | None = None,
        availability: Literal["all", "available", "installed"] | str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadMarketResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, query, availability, product_pillar, cursor, limit).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        query: str | None = None,
        availability: Literal["all", "available", "installed"] | str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.ExpertSquadMarketEntry]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, query, availability, product_pillar, cursor, limit).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
