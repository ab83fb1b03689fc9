"""`workLedger.list`: GET /work-ledger"""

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

OPERATION: Operation[_models.WorkLedgerListResult] = Operation(
    "workLedger.list",
    "GET",
    "/work-ledger",
    reply="json",
    decode=lambda value: _models.WorkLedgerListResult.from_dict(value),
)
PAGING: Paging[_models.WorkLedgerListResult, _models.WorkLedgerRow] = Paging(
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
) -> Call[_models.WorkLedgerListResult]:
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


class WorkLedgerList(Bound):
    """Fetch a page of missions and conversations from all projects."""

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
    ) -> _models.WorkLedgerListResult:
        """Fetch a page of missions and conversations from all projects."""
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
    ) -> Response[_models.WorkLedgerListResult]:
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
    ) -> Iterator[_models.WorkLedgerRow]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, search, limit, cursor_updated, cursor_pinned, cursor_row_key).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncWorkLedgerList(AsyncBound):
    """Fetch a page of missions and conversations from all projects."""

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
    ) -> _models.WorkLedgerListResult:
        """Fetch a page of missions and conversations from all projects."""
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
    ) -> Response[_models.WorkLedgerListResult]:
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
    ) -> AsyncIterator[_models.WorkLedgerRow]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, search, limit, cursor_updated, cursor_pinned, cursor_row_key).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
