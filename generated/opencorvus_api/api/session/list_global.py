"""`session.listGlobal`: GET /session/global"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Paging,
    Response,
)

OPERATION: Operation[list[_models.GlobalSession]] = Operation(
    "session.listGlobal",
    "GET",
    "/session/global",
    reply="json",
    decode=lambda value: (
        [_models.GlobalSession.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)
PAGING: Paging[list[_models.GlobalSession], _models.GlobalSession] = Paging(
    lambda page: page,
    cursor={"cursorSessionID": "header:x-next-cursor-session-id", "cursorUpdated": "header:x-next-cursor-updated"},
)


def _call(
    directory: object,
    roots: object,
    start: object,
    cursor_updated: object,
    cursor_session_id: object,
    search: object,
    limit: object,
    archived: object,
) -> Call[list[_models.GlobalSession]]:
    return Call(
        OPERATION,
        query={
            "directory": directory,
            "roots": roots,
            "start": start,
            "cursorUpdated": cursor_updated,
            "cursorSessionID": cursor_session_id,
            "search": search,
            "limit": limit,
            "archived": archived,
        },
    )


class SessionListGlobal(Bound):
    """Fetch a page of sessions from all projects."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        cursor_updated: float | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        limit: int | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.GlobalSession]:
        """Fetch a page of sessions from all projects."""
        return self._requester.call(
            _call(directory, roots, start, cursor_updated, cursor_session_id, search, limit, archived).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        cursor_updated: float | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        limit: int | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.GlobalSession]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, roots, start, cursor_updated, cursor_session_id, search, limit, archived).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        cursor_updated: float | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        limit: int | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.GlobalSession]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, roots, start, cursor_updated, cursor_session_id, search, limit, archived).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncSessionListGlobal(AsyncBound):
    """Fetch a page of sessions from all projects."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        cursor_updated: float | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        limit: int | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.GlobalSession]:
        """Fetch a page of sessions from all projects."""
        return await self._requester.call(
            _call(directory, roots, start, cursor_updated, cursor_session_id, search, limit, archived).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        cursor_updated: float | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        limit: int | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.GlobalSession]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, roots, start, cursor_updated, cursor_session_id, search, limit, archived).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        cursor_updated: float | None = None,
        cursor_session_id: str | None = None,
        search: str | None = None,
        limit: int | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.GlobalSession]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, roots, start, cursor_updated, cursor_session_id, search, limit, archived).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
