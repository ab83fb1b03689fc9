"""`session.list`: GET /api/session"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from os import PathLike
from typing import Literal

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Paging,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.SessionsResponse] = Operation(
    "session.list",
    "GET",
    "/api/session",
    reply="json",
    decode=lambda value: _models.SessionsResponse.from_dict(value),
    server="opencode2",
)
PAGING: Paging[_models.SessionsResponse, _models.SessionInfo] = Paging(
    lambda page: page.data,
    cursor={"cursor": "body:cursor.next"},
    first_page_only=["order"],
)


def _call(
    limit: object,
    order: object,
    search: object,
    parent_id: object,
    archived: object,
    directory: object,
    project: object,
    subpath: object,
    cursor: object,
) -> Call[_models.SessionsResponse]:
    return Call(
        OPERATION,
        query={
            "limit": limit,
            "order": order,
            "search": search,
            "parentID": parent_id,
            "archived": archived,
            "directory": directory,
            "project": project,
            "subpath": subpath,
            "cursor": cursor,
        },
    )


class SessionList(Bound):
    """List sessions, newest first. It covers all projects unless `directory` is given."""

    def __call__(
        self,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        search: str | None = None,
        parent_id: str | Literal["null"] | None = None,
        archived: bool | None = None,
        directory: str | PathLike[str] | None = None,
        project: str | None = None,
        subpath: str | None = None,
        cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionsResponse:
        """List sessions, newest first. It covers all projects unless `directory` is given."""
        return self._requester.call(
            _call(limit, order, search, parent_id, archived, directory, project, subpath, cursor).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        search: str | None = None,
        parent_id: str | Literal["null"] | None = None,
        archived: bool | None = None,
        directory: str | PathLike[str] | None = None,
        project: str | None = None,
        subpath: str | None = None,
        cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionsResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(limit, order, search, parent_id, archived, directory, project, subpath, cursor).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        search: str | None = None,
        parent_id: str | Literal["null"] | None = None,
        archived: bool | None = None,
        directory: str | PathLike[str] | None = None,
        project: str | None = None,
        subpath: str | None = None,
        cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.SessionInfo]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(limit, order, search, parent_id, archived, directory, project, subpath, cursor).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncSessionList(AsyncBound):
    """List sessions, newest first. It covers all projects unless `directory` is given."""

    async def __call__(
        self,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        search: str | None = None,
        parent_id: str | Literal["null"] | None = None,
        archived: bool | None = None,
        directory: str | PathLike[str] | None = None,
        project: str | None = None,
        subpath: str | None = None,
        cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionsResponse:
        """List sessions, newest first. It covers all projects unless `directory` is given."""
        return await self._requester.call(
            _call(limit, order, search, parent_id, archived, directory, project, subpath, cursor).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        search: str | None = None,
        parent_id: str | Literal["null"] | None = None,
        archived: bool | None = None,
        directory: str | PathLike[str] | None = None,
        project: str | None = None,
        subpath: str | None = None,
        cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionsResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(limit, order, search, parent_id, archived, directory, project, subpath, cursor).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        search: str | None = None,
        parent_id: str | Literal["null"] | None = None,
        archived: bool | None = None,
        directory: str | PathLike[str] | None = None,
        project: str | None = None,
        subpath: str | None = None,
        cursor: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.SessionInfo]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(limit, order, search, parent_id, archived, directory, project, subpath, cursor).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
