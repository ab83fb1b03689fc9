"""`session.messages`: GET /session/{sessionID}/message"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.MessageWithParts]] = Operation(
    "session.messages",
    "GET",
    "/session/{sessionID}/message",
    reply="json",
    decode=lambda value: (
        [_models.MessageWithParts.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(session_id: object, directory: object, limit: object) -> Call[list[_models.MessageWithParts]]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory, "limit": limit})


class SessionMessages(Bound):
    """Fetch a session's messages, oldest first; a limit keeps the newest."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.MessageWithParts]:
        """Fetch a session's messages, oldest first; a limit keeps the newest."""
        return self._requester.call(_call(session_id, directory, limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.MessageWithParts]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory, limit).plus(extra_query, extra_body, extra_headers))


class AsyncSessionMessages(AsyncBound):
    """Fetch a session's messages, oldest first; a limit keeps the newest."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.MessageWithParts]:
        """Fetch a session's messages, oldest first; a limit keeps the newest."""
        return await self._requester.call(
            _call(session_id, directory, limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.MessageWithParts]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, directory, limit).plus(extra_query, extra_body, extra_headers)
        )
