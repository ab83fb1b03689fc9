"""`expertSquad.evolutionHistory`: GET /expert-squad/evolution-history"""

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

OPERATION: Operation[_models.EvolutionHistory] = Operation(
    "expertSquad.evolutionHistory",
    "GET",
    "/expert-squad/evolution-history",
    reply="json",
    decode=lambda value: _models.EvolutionHistory.from_dict(value),
    default_directory=True,
)
PAGING: Paging[_models.EvolutionHistory, _models.EvolutionRecord] = Paging(
    lambda page: page.records,
    cursor={
        "beforeCatalogRevision": "body:next_cursor.before_catalog_revision",
        "catalogRevisionUpper": "body:next_cursor.catalog_revision_upper",
    },
)


def _call(
    namespace: object,
    id: object,
    installation_scope: object,
    directory: object,
    limit: object,
    catalog_revision_upper: object,
    before_catalog_revision: object,
) -> Call[_models.EvolutionHistory]:
    return Call(
        OPERATION,
        query={
            "namespace": namespace,
            "id": id,
            "installationScope": installation_scope,
            "directory": directory,
            "limit": limit,
            "catalogRevisionUpper": catalog_revision_upper,
            "beforeCatalogRevision": before_catalog_revision,
        },
    )


class ExpertSquadEvolutionHistory(Bound):
    """Fetch a page of the past attempts to improve a squad."""

    def __call__(
        self,
        *,
        namespace: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        catalog_revision_upper: int | None = None,
        before_catalog_revision: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.EvolutionHistory:
        """Fetch a page of the past attempts to improve a squad."""
        return self._requester.call(
            _call(
                namespace, id, installation_scope, directory, limit, catalog_revision_upper, before_catalog_revision
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        namespace: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        catalog_revision_upper: int | None = None,
        before_catalog_revision: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.EvolutionHistory]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                namespace, id, installation_scope, directory, limit, catalog_revision_upper, before_catalog_revision
            ).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        namespace: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        catalog_revision_upper: int | None = None,
        before_catalog_revision: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.EvolutionRecord]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(
                namespace, id, installation_scope, directory, limit, catalog_revision_upper, before_catalog_revision
            ).plus(extra_query, extra_body, extra_headers),
            PAGING,
        )


class AsyncExpertSquadEvolutionHistory(AsyncBound):
    """Fetch a page of the past attempts to improve a squad."""

    async def __call__(
        self,
        *,
        namespace: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        catalog_revision_upper: int | None = None,
        before_catalog_revision: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.EvolutionHistory:
        """Fetch a page of the past attempts to improve a squad."""
        return await self._requester.call(
            _call(
                namespace, id, installation_scope, directory, limit, catalog_revision_upper, before_catalog_revision
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        namespace: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        catalog_revision_upper: int | None = None,
        before_catalog_revision: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.EvolutionHistory]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                namespace, id, installation_scope, directory, limit, catalog_revision_upper, before_catalog_revision
            ).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        namespace: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        catalog_revision_upper: int | None = None,
        before_catalog_revision: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.EvolutionRecord]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(
                namespace, id, installation_scope, directory, limit, catalog_revision_upper, before_catalog_revision
            ).plus(extra_query, extra_body, extra_headers),
            PAGING,
        )
