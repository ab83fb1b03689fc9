"""`session.background`: POST /api/session/{sessionID}/background"""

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
    "session.background",
    "POST",
    "/api/session/{sessionID}/background",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id})


class SessionBackground(Bound):
    """Let a session's running tools go on in the background."""

    def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Let a session's running tools go on in the background."""
        return self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionBackground(AsyncBound):
    """Let a session's running tools go on in the background."""

    async def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Let a session's running tools go on in the background."""
        return await self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))
