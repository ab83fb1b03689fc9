"""`mission.list`: GET /mission"""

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

OPERATION: Operation[list[_models.Mission]] = Operation(
    "mission.list",
    "GET",
    "/mission",
    reply="json",
    decode=lambda value: (
        [_models.Mission.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
)
PAGING: Paging[list[_models.Mission], _models.Mission] = Paging(
    lambda page: page,
    cursor={"cursorSessionID": "last:sessionID", "cursorUpdated": "last:updated"},
    page_size=100,
)


def _call(
    directory: object,
    search: object,
    limit: object,
    cursor_updated: object,
    cursor_session_id: object,
    archived: object,
) -> Call[list[_models.Mission]]:
    return Call(
        OPERATION,
        query={
            "directory": directory,
            "search": search,
            "limit": limit,
            "cursorUpdated": cursor_updated,
            "cursorSessionID": cursor_session_id,
            "archived": archived,
        },
    )


class MissionList(Bound):
    """Fetch a page of missions from all projects; directory only filters."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        cursor_updated: float | None = None,
        cursor_session_id: str | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Mission]:
        """Fetch a page of missions from all projects; directory only filters."""
        return self._requester.call(
            _call(directory, search, limit, cursor_updated, cursor_session_id, archived).plus(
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
        cursor_session_id: str | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Mission]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, search, limit, cursor_updated, cursor_session_id, archived).plus(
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
        cursor_session_id: str | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.Mission]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, search, limit, cursor_updated, cursor_session_id, archived).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncMissionList(AsyncBound):
    """Fetch a page of missions from all projects; directory only filters."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        cursor_updated: float | None = None,
        cursor_session_id: str | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Mission]:
        """Fetch a page of missions from all projects; directory only filters."""
        return await self._requester.call(
            _call(directory, search, limit, cursor_updated, cursor_session_id, archived).plus(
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
        cursor_session_id: str | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Mission]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, search, limit, cursor_updated, cursor_session_id, archived).plus(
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
        cursor_session_id: str | None = None,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.Mission]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(directory, search, limit, cursor_updated, cursor_session_id, archived).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
