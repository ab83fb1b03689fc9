"""`session.message.get`: GET /api/session/{sessionID}/message/{messageID}"""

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

OPERATION: Operation[_models.SessionMessageInfo] = Operation(
    "session.message.get",
    "GET",
    "/api/session/{sessionID}/message/{messageID}",
    reply="json",
    decode=lambda value: _unions.session_message_info(value) if type(value) is dict else mismatch(value, "the reply"),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, message_id: object) -> Call[_models.SessionMessageInfo]:
    return Call(OPERATION, path={"sessionID": session_id, "messageID": message_id})


class SessionMessageGet(Bound):
    """Read one message."""

    def __call__(
        self,
        session_id: str,
        message_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionMessageInfo:
        """Read one message."""
        return self._requester.call(_call(session_id, message_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        message_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionMessageInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, message_id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionMessageGet(AsyncBound):
    """Read one message."""

    async def __call__(
        self,
        session_id: str,
        message_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionMessageInfo:
        """Read one message."""
        return await self._requester.call(_call(session_id, message_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        message_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionMessageInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, message_id).plus(extra_query, extra_body, extra_headers))
