"""`session.conversation.history`: GET /session/{sessionID}/conversation/history"""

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

OPERATION: Operation[_models.SessionHistoryPage] = Operation(
    "session.conversation.history",
    "GET",
    "/session/{sessionID}/conversation/history",
    reply="json",
    decode=lambda value: _models.SessionHistoryPage.from_dict(value),
    default_directory=True,
)
PAGING: Paging[_models.SessionHistoryPage, _models.MessageWithParts] = Paging(
    lambda page: page.transcript,
    cursor={
        "before": "body:history.oldestTimestamp",
        "before_id": "body:history.oldestMessageID",
        "before_order_key": "body:history.oldestOrderKey",
    },
    more="history.hasMore",
)


def _call(
    session_id: object, before: object, before_order_key: object, directory: object, before_id: object, limit: object
) -> Call[_models.SessionHistoryPage]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={
            "before": before,
            "before_order_key": before_order_key,
            "directory": directory,
            "before_id": before_id,
            "limit": limit,
        },
    )


class SessionConversationHistory(Bound):
    """Fetch an earlier page of a session's transcript, children included."""

    def __call__(
        self,
        session_id: str,
        *,
        before: float,
        before_order_key: str,
        directory: str | PathLike[str] | None = None,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionHistoryPage:
        """Fetch an earlier page of a session's transcript, children included."""
        return self._requester.call(
            _call(session_id, before, before_order_key, directory, before_id, limit).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        session_id: str,
        *,
        before: float,
        before_order_key: str,
        directory: str | PathLike[str] | None = None,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionHistoryPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, before, before_order_key, directory, before_id, limit).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        session_id: str,
        *,
        before: float,
        before_order_key: str,
        directory: str | PathLike[str] | None = None,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Iterator[_models.MessageWithParts]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(session_id, before, before_order_key, directory, before_id, limit).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )


class AsyncSessionConversationHistory(AsyncBound):
    """Fetch an earlier page of a session's transcript, children included."""

    async def __call__(
        self,
        session_id: str,
        *,
        before: float,
        before_order_key: str,
        directory: str | PathLike[str] | None = None,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionHistoryPage:
        """Fetch an earlier page of a session's transcript, children included."""
        return await self._requester.call(
            _call(session_id, before, before_order_key, directory, before_id, limit).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        session_id: str,
        *,
        before: float,
        before_order_key: str,
        directory: str | PathLike[str] | None = None,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionHistoryPage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, before, before_order_key, directory, before_id, limit).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def iter(
        self,
        session_id: str,
        *,
        before: float,
        before_order_key: str,
        directory: str | PathLike[str] | None = None,
        before_id: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> AsyncIterator[_models.MessageWithParts]:
        """The items of every page. A page is fetched when the loop reaches it."""
        return self._requester.pages(
            _call(session_id, before, before_order_key, directory, before_id, limit).plus(
                extra_query, extra_body, extra_headers
            ),
            PAGING,
        )
