"""`mailbox.list`: GET /mailbox"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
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

OPERATION: Operation[_models.MailboxListResult] = Operation(
    "mailbox.list",
    "GET",
    "/mailbox",
    reply="json",
    decode=lambda value: _models.MailboxListResult.from_dict(value),
)
PAGING: Paging[_models.MailboxListResult, _models.MailboxItem] = Paging(
    lambda page: page.items,
    cursor={"cursorCreatedAt": "body:nextCursor.createdAt", "cursorID": "body:nextCursor.id"},
)


def _call(view: object, limit: object, cursor_created_at: object, cursor_id: object) -> Call[_models.MailboxListResult]:
    return Call(
        OPERATION, query={"view": view, "limit": limit, "cursorCreatedAt": cursor_created_at, "cursorID": cursor_id}
    )


class MailboxList(Bound):
    """Fetch a page of notifications from all projects."""

    def __call__(
        self,
        *,
        view: Literal["active", "archived"] | str | None = None,
        limit: int | None = None,
        cursor_created_at: int | None = None,
        cursor_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MailboxListResult:
        """Fetch a page of notifications from all projects."""
        return self._requester.call(
            _call(view, limit, cursor_created_at, cursor_id).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        view: Literal["active", "archived"] | str | None = None,
        limit: int | None = None,
        cursor_created_at: int | None = None,
        cursor_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MailboxListResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(view, limit, cursor_created_at, cursor_id).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        view: Literal["active", "archived"] | str | None = None,
        limit: int | None = None,
        cursor_created_at: int | None = None,
        cursor_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.MailboxItem]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(view, limit, cursor_created_at, cursor_id).plus(extra_query, extra_body, extra_headers), PAGING
        )


class AsyncMailboxList(AsyncBound):
    """Fetch a page of notifications from all projects."""

    async def __call__(
        self,
        *,
        view: Literal["active", "archived"] | str | None = None,
        limit: int | None = None,
        cursor_created_at: int | None = None,
        cursor_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MailboxListResult:
        """Fetch a page of notifications from all projects."""
        return await self._requester.call(
            _call(view, limit, cursor_created_at, cursor_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        view: Literal["active", "archived"] | str | None = None,
        limit: int | None = None,
        cursor_created_at: int | None = None,
        cursor_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MailboxListResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(view, limit, cursor_created_at, cursor_id).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        *,
        view: Literal["active", "archived"] | str | None = None,
        limit: int | None = None,
        cursor_created_at: int | None = None,
        cursor_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.MailboxItem]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(view, limit, cursor_created_at, cursor_id).plus(extra_query, extra_body, extra_headers), PAGING
        )
