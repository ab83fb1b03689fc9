"""`session.inbox.update`: PATCH /api/session/{sessionID}/inbox/{inboxID}"""

from __future__ import annotations

from typing import Literal

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "session.inbox.update",
    "PATCH",
    "/api/session/{sessionID}/inbox/{inboxID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, inbox_id: object, delivery: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id, "inboxID": inbox_id}, json=_given({"delivery": delivery}))


class SessionInboxUpdate(Bound):
    """Change when a waiting prompt is delivered."""

    def __call__(
        self,
        session_id: str,
        inbox_id: str,
        *,
        delivery: Literal["steer", "queue"] | str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Change when a waiting prompt is delivered."""
        return self._requester.call(_call(session_id, inbox_id, delivery).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        inbox_id: str,
        *,
        delivery: Literal["steer", "queue"] | str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, inbox_id, delivery).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionInboxUpdate(AsyncBound):
    """Change when a waiting prompt is delivered."""

    async def __call__(
        self,
        session_id: str,
        inbox_id: str,
        *,
        delivery: Literal["steer", "queue"] | str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Change when a waiting prompt is delivered."""
        return await self._requester.call(
            _call(session_id, inbox_id, delivery).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        inbox_id: str,
        *,
        delivery: Literal["steer", "queue"] | str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, inbox_id, delivery).plus(extra_query, extra_body, extra_headers)
        )
