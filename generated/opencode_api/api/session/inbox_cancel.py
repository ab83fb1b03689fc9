"""`session.inbox.cancel`: DELETE /api/session/{sessionID}/inbox/{inboxID}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "session.inbox.cancel",
    "DELETE",
    "/api/session/{sessionID}/inbox/{inboxID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, inbox_id: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id, "inboxID": inbox_id})


class SessionInboxCancel(Bound):
    """Withdraw a prompt that is still waiting."""

    def __call__(
        self,
        session_id: str,
        inbox_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Withdraw a prompt that is still waiting."""
        return self._requester.call(_call(session_id, inbox_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        inbox_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, inbox_id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionInboxCancel(AsyncBound):
    """Withdraw a prompt that is still waiting."""

    async def __call__(
        self,
        session_id: str,
        inbox_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Withdraw a prompt that is still waiting."""
        return await self._requester.call(_call(session_id, inbox_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        inbox_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, inbox_id).plus(extra_query, extra_body, extra_headers))
