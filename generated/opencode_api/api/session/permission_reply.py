"""`session.permission.reply`: POST /api/session/{sessionID}/permission/{requestID}/reply"""

from __future__ import annotations

from typing import Literal

from opencorvus_api.codec import UNSET, Unset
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
    "session.permission.reply",
    "POST",
    "/api/session/{sessionID}/permission/{requestID}/reply",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, request_id: object, decision: object, message: object) -> Call[None]:
    return Call(
        OPERATION,
        path={"sessionID": session_id, "requestID": request_id},
        json=_given({"decision": decision, "message": message}, nullable=("message",)),
    )


class SessionPermissionReply(Bound):
    """Approve or reject a request."""

    def __call__(
        self,
        session_id: str,
        request_id: str,
        *,
        decision: Literal["once", "always", "reject"] | str,
        message: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Approve or reject a request."""
        return self._requester.call(
            _call(session_id, request_id, decision, message).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        request_id: str,
        *,
        decision: Literal["once", "always", "reject"] | str,
        message: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, request_id, decision, message).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionPermissionReply(AsyncBound):
    """Approve or reject a request."""

    async def __call__(
        self,
        session_id: str,
        request_id: str,
        *,
        decision: Literal["once", "always", "reject"] | str,
        message: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Approve or reject a request."""
        return await self._requester.call(
            _call(session_id, request_id, decision, message).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        request_id: str,
        *,
        decision: Literal["once", "always", "reject"] | str,
        message: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, request_id, decision, message).plus(extra_query, extra_body, extra_headers)
        )
