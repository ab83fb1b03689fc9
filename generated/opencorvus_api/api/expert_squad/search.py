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
    ) -> _models.ExpertSquadCatalogPage:
        """Fetch a page of the squads that match a query."""
        return self._requester.call(_call(directory, view, query, product_pillar, cursor, limit))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> Response[_models.ExpertSquadCatalogPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, view, query, product_pillar, cursor, limit))

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> Iterator[_models.ExpertSquadCatalogIndexEntry]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(_call(directory, view, query, product_pillar, cursor, limit), PAGING)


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
    ) -> _models.ExpertSquadCatalogPage:
        """Fetch a page of the squads that match a query."""
        return await self._requester.call(_call(directory, view, query, product_pillar, cursor, limit))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> Response[_models.ExpertSquadCatalogPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, view, query, product_pillar, cursor, limit))

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        view: Literal["effective", "installations"] | str | None = None,
        query: str | None = None,
        product_pillar: Literal["code", "work"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[_models.ExpertSquadCatalogIndexEntry]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(_call(directory, view, query, product_pillar, cursor, limit), PAGING)
