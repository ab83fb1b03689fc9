"""`session.view`: POST /api/session/{sessionID}/view"""

from __future__ import annotations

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
    "session.view",
    "POST",
    "/api/session/{sessionID}/view",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, idle: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id}, json=_given({"idle": idle}))


class SessionView(Bound):
    """Record that the user has seen a session's last turn."""

    def __call__(
        self,
        session_id: str,
        *,
        idle: float,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Record that the user has seen a session's last turn."""
        return self._requester.call(_call(session_id, idle).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        idle: float,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, idle).plus(extra_query, extra_body, extra_headers))


class AsyncSessionView(AsyncBound):
    """Record that the user has seen a session's last turn."""

    async def __call__(
        self,
        session_id: str,
        *,
        idle: float,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Record that the user has seen a session's last turn."""
        return await self._requester.call(_call(session_id, idle).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        idle: float,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, idle).plus(extra_query, extra_body, extra_headers))
