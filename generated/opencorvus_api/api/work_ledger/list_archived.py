"""`workLedger.listArchived`: GET /work-ledger/archive"""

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

OPERATION: Operation[_models.WorkLedgerListArchivedResult] = Operation(
    "workLedger.listArchived",
    "GET",
    "/work-ledger/archive",
    reply="json",
    decode=lambda value: _models.WorkLedgerListArchivedResult.from_dict(value),
)
PAGING: Paging[_models.WorkLedgerListArchivedResult, _models.ArchivedWorkLedgerRow] = Paging(
    lambda page: page.rows,
    cursor={
        "cursorPinned": "body:nextCursor.pinned",
        "cursorRowKey": "body:nextCursor.rowKey",
        "cursorUpdated": "body:nextCursor.updated",
    },
)


def _call(
    directory: object,
    search: object,
    limit: object,
    cursor_updated: object,
    cursor_pinned: object,
    cursor_row_key: object,
) -> Call[_models.WorkLedgerListArchivedResult]:
    return Call(
        OPERATION,
        query={
            "directory": directory,
            "search": search,
            "limit": limit,
            "cursorUpdated": cursor_updated,
            "cursorPinned": cursor_pinned,
            "cursorRowKey": cursor_row_key,
        },
    )


class WorkLedgerListArchived(Bound):
    """Fetch a page of archived missions, tasks and conversations."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        cursor_updated: float | None = None,
        cursor_pinned: bool | None = None,
        cursor_row_key: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorkLedgerListArchivedResult:
        """Fetch a page of archived missions, tasks and conversations."""
        return self._requester.call(
            _call(directory, search, limit, cursor_updated, cursor_pinned, cursor_row_key).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        cursor_updated: float | None = None,
        cursor_pinned: bool | None = None,
        cursor_row_key: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorkLedgerListArchivedResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, search, limit, cursor_updated, cursor_pinned, cursor_row_key).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        cursor_updated: float | None = None,
        cursor_pinned: bool | None = None,
        cursor_row_key: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.ArchivedWorkLedgerRow]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, search, limit, cursor_updated, cursor_pinned, cursor_row_key).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncWorkLedgerListArchived(AsyncBound):
    """Fetch a page of archived missions, tasks and conversations."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        cursor_updated: float | None = None,
        cursor_pinned: bool | None = None,
        cursor_row_key: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorkLedgerListArchivedResult:
        """Fetch a page of archived missions, tasks and conversations."""
        return await self._requester.call(
            _call(directory, search, limit, cursor_updated, cursor_pinned, cursor_row_key).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        cursor_updated: float | None = None,
        cursor_pinned: bool | None = None,
        cursor_row_key: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorkLedgerListArchivedResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, search, limit, cursor_updated, cursor_pinned, cursor_row_key).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        cursor_updated: float | None = None,
        cursor_pinned: bool | None = None,
        cursor_row_key: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.ArchivedWorkLedgerRow]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, search, limit, cursor_updated, cursor_pinned, cursor_row_key).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
