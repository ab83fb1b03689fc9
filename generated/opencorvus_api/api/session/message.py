"""`session.message`: GET /session/{sessionID}/message/{messageID}"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.MessageWithParts] = Operation(
    "session.message",
    "GET",
    "/session/{sessionID}/message/{messageID}",
    reply="json",
    decode=lambda value: _models.MessageWithParts.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, message_id: object, directory: object) -> Call[_models.MessageWithParts]:
    return Call(OPERATION, path={"sessionID": session_id, "messageID": message_id}, query={"directory": directory})


class SessionMessage(Bound):
    """Fetch one message with its parts."""

    def __call__(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MessageWithParts:
        """Fetch one message with its parts."""
        return self._requester.call(
            _call(session_id, message_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MessageWithParts]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, message_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionMessage(AsyncBound):
    """Fetch one message with its parts."""

    async def __call__(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MessageWithParts:
        """Fetch one message with its parts."""
        return await self._requester.call(
            _call(session_id, message_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MessageWithParts]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, message_id, directory).plus(extra_query, extra_body, extra_headers)
        )
