"""`coding.chat.sessions.list`: GET /coding/chat/sessions"""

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

OPERATION: Operation[_models.CodingChatSessionsListResult] = Operation(
    "coding.chat.sessions.list",
    "GET",
    "/coding/chat/sessions",
    reply="json",
    decode=lambda value: _models.CodingChatSessionsListResult.from_dict(value),
    default_directory=True,
)
PAGING: Paging[_models.CodingChatSessionsListResult, _models.Session] = Paging(
    lambda page: page.sessions,
    cursor={"cursorSessionID": "body:nextCursor.sessionID", "cursorUpdated": "body:nextCursor.updated"},
)


def _call(
    directory: object, limit: object, cursor_updated: object, cursor_session_id: object, search: object
) -> Call[_models.CodingChatSessionsListResult]:
    return Call(
        OPERATION,
        query={
            "directory": directory,
            "limit": limit,
            "cursorUpdated": cursor_updated,
            "cursorSessionID": cursor_session_id,
            "search": search,
        },
    )


class CodingChatSessionsList(Bound):
    """Fetch a page of the project's chat sessions."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        cursor_updated: int | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CodingChatSessionsListResult:
        """Fetch a page of the project's chat sessions."""
        return self._requester.call(
            _call(directory, limit, cursor_updated, cursor_session_id, search).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        cursor_updated: int | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CodingChatSessionsListResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, limit, cursor_updated, cursor_session_id, search).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        cursor_updated: int | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.Session]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, limit, cursor_updated, cursor_session_id, search).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncCodingChatSessionsList(AsyncBound):
    """Fetch a page of the project's chat sessions."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        cursor_updated: int | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CodingChatSessionsListResult:
        """Fetch a page of the project's chat sessions."""
        return await self._requester.call(
            _call(directory, limit, cursor_updated, cursor_session_id, search).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        cursor_updated: int | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CodingChatSessionsListResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, limit, cursor_updated, cursor_session_id, search).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        cursor_updated: int | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.Session]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, limit, cursor_updated, cursor_session_id, search).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
