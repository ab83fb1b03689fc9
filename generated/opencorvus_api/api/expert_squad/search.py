"""`expertSquad.search`: GET /expert-squad/search"""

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

OPERATION: Operation[_models.ExpertSquadCatalogPage] = Operation(
    "expertSquad.search",
    "GET",
    "/expert-squad/search",
    reply="json",
    decode=lambda value: _models.ExpertSquadCatalogPage.from_dict(value),
    default_directory=True,
)
PAGING: Paging[_models.ExpertSquadCatalogPage, _models.ExpertSquadCatalogIndexEntry] = Paging(
    lambda page: page.entries,
    cursor={"cursor": "body:next_cursor"},
)


def _call(
    directory: object, view: object, query: object, product_pillar: object, cursor: object, limit: object
) -> Call[_models.ExpertSquadCatalogPage]:
    return Call(
        OPERATION,
        query={
            "directory": directory,
            "view": view,
            "query": query,
            "productPillar": product_pillar,
            "cursor": cursor,
            "limit": limit,
        },
    )


class ExpertSquadSearch(Bound):
    """Fetch a page of the squads that match a query."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadCatalogPage:
        """Fetch a page of the squads that match a query."""
        return self._requester.call(
            _call(directory, view, query, product_pillar, cursor, limit).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadCatalogPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, view, query, product_pillar, cursor, limit).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.ExpertSquadCatalogIndexEntry]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, view, query, product_pillar, cursor, limit).plus(extra_query, extra_body, extra_headers),
            PAGING,
        )


class AsyncExpertSquadSearch(AsyncBound):
    """Fetch a page of the squads that match a query."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadCatalogPage:
        """Fetch a page of the squads that match a query."""
        return await self._requester.call(
            _call(directory, view, query, product_pillar, cursor, limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadCatalogPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, view, query, product_pillar, cursor, limit).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.ExpertSquadCatalogIndexEntry]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, view, query, product_pillar, cursor, limit).plus(extra_query, extra_body, extra_headers),
            PAGING,
        )
