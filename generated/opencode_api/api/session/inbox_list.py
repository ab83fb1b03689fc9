"""`session.inbox.list`: GET /api/session/{sessionID}/inbox"""

from __future__ import annotations

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models
from ... import unions as _unions

OPERATION: Operation[list[_models.SessionInboxInfo]] = Operation(
    "session.inbox.list",
    "GET",
    "/api/session/{sessionID}/inbox",
    reply="json",
    decode=lambda value: (
        [_unions.session_inbox_info(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object) -> Call[list[_models.SessionInboxInfo]]:
    return Call(OPERATION, path={"sessionID": session_id})


class SessionInboxList(Bound):
    """List the prompts that wait to enter a session."""

    def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.SessionInboxInfo]:
        """List the prompts that wait to enter a session."""
        return self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.SessionInboxInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionInboxList(AsyncBound):
    """List the prompts that wait to enter a session."""

    async def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.SessionInboxInfo]:
        """List the prompts that wait to enter a session."""
        return await self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.SessionInboxInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))
