"""`session.message.list`: GET /api/session/{sessionID}/message"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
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

OPERATION: Operation[_models.SessionMessagesResponse] = Operation(
    "session.message.list",
    "GET",
    "/api/session/{sessionID}/message",
    reply="json",
    decode=lambda value: _models.SessionMessagesResponse.from_dict(value),
    server="opencode2",
)
PAGING: Paging[_models.SessionMessagesResponse, _models.SessionMessageInfo] = Paging(
    lambda page: page.data,
    cursor={"cursor": "body:cursor.next"},
    first_page_only=["order"],
)


def _call(
    session_id: object, limit: object, order: object, cursor: object, type: object
) -> Call[_models.SessionMessagesResponse]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"limit": limit, "order": order, "cursor": cursor, "type": type},
    )


class SessionMessageList(Bound):
    """List a session's messages, newest first."""

    def __call__(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        cursor: str | None = None,
        type: Literal[
            "agent-switched",
            "model-switched",
            "location-switched",
            "user",
            "synthetic",
            "system",
            "skill",
            "shell",
            "assistant",
            "compaction",
            "idle",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionMessagesResponse:
        """List a session's messages, newest first."""
        return self._requester.call(
            _call(session_id, limit, order, cursor, type).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        cursor: str | None = None,
        type: Literal[
            "agent-switched",
            "model-switched",
            "location-switched",
            "user",
            "synthetic",
            "system",
            "skill",
            "shell",
            "assistant",
            "compaction",
            "idle",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionMessagesResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, limit, order, cursor, type).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        cursor: str | None = None,
        type: Literal[
            "agent-switched",
            "model-switched",
            "location-switched",
            "user",
            "synthetic",
            "system",
            "skill",
            "shell",
            "assistant",
            "compaction",
            "idle",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.SessionMessageInfo]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(session_id, limit, order, cursor, type).plus(extra_query, extra_body, extra_headers), PAGING
        )


class AsyncSessionMessageList(AsyncBound):
    """List a session's messages, newest first."""

    async def __call__(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        cursor: str | None = None,
        type: Literal[
            "agent-switched",
            "model-switched",
            "location-switched",
            "user",
            "synthetic",
            "system",
            "skill",
            "shell",
            "assistant",
            "compaction",
            "idle",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionMessagesResponse:
        """List a session's messages, newest first."""
        return await self._requester.call(
            _call(session_id, limit, order, cursor, type).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        cursor: str | None = None,
        type: Literal[
            "agent-switched",
            "model-switched",
            "location-switched",
            "user",
            "synthetic",
            "system",
            "skill",
            "shell",
            "assistant",
            "compaction",
            "idle",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionMessagesResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, limit, order, cursor, type).plus(extra_query, extra_body, extra_headers)
        )

    def iter(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        cursor: str | None = None,
        type: Literal[
            "agent-switched",
            "model-switched",
            "location-switched",
            "user",
            "synthetic",
            "system",
            "skill",
            "shell",
            "assistant",
            "compaction",
            "idle",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.SessionMessageInfo]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(session_id, limit, order, cursor, type).plus(extra_query, extra_body, extra_headers), PAGING
        )
