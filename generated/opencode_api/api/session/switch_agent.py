"""`session.switchAgent`: POST /api/session/{sessionID}/agent"""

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
    "session.switchAgent",
    "POST",
    "/api/session/{sessionID}/agent",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, agent: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id}, json=_given({"agent": agent}))


class SessionSwitchAgent(Bound):
    """Choose the agent for a session's later turns."""

    def __call__(
        self,
        session_id: str,
        *,
        agent: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Choose the agent for a session's later turns."""
        return self._requester.call(_call(session_id, agent).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        agent: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, agent).plus(extra_query, extra_body, extra_headers))


class AsyncSessionSwitchAgent(AsyncBound):
    """Choose the agent for a session's later turns."""

    async def __call__(
        self,
        session_id: str,
        *,
        agent: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Choose the agent for a session's later turns."""
        return await self._requester.call(_call(session_id, agent).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        agent: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, agent).plus(extra_query, extra_body, extra_headers))
