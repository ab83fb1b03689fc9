"""`expertSquad.diagnostics`: GET /expert-squad/diagnostics"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from os import PathLike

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

OPERATION: Operation[_models.ExpertSquadDiagnosticPage] = Operation(
    "expertSquad.diagnostics",
    "GET",
    "/expert-squad/diagnostics",
    reply="json",
    decode=lambda value: _models.ExpertSquadDiagnosticPage.from_dict(value),
    default_directory=True,
)
PAGING: Paging[_models.ExpertSquadDiagnosticPage, _models.ExpertSquadDiagnostic] = Paging(
    lambda page: page.entries,
    cursor={"cursor": "body:next_cursor"},
)


def _call(directory: object, cursor: object, limit: object) -> Call[_models.ExpertSquadDiagnosticPage]:
    return Call(OPERATION, query={"directory": directory, "cursor": cursor, "limit": limit})


class ExpertSquadDiagnostics(Bound):
    """Fetch a page of the problems found while loading squads."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadDiagnosticPage:
        """Fetch a page of the problems found while loading squads."""
        return self._requester.call(_call(directory, cursor, limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadDiagnosticPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, cursor, limit).plus(extra_query, extra_body, extra_headers))

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.ExpertSquadDiagnostic]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, cursor, limit).plus(extra_query, extra_body, extra_headers), PAGING
        )


class AsyncExpertSquadDiagnostics(AsyncBound):
    """Fetch a page of the problems found while loading squads."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadDiagnosticPage:
        """Fetch a page of the problems found while loading squads."""
        return await self._requester.call(_call(directory, cursor, limit).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadDiagnosticPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, cursor, limit).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.ExpertSquadDiagnostic]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, cursor, limit).plus(extra_query, extra_body, extra_headers), PAGING
        )
