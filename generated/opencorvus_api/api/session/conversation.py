"""`session.conversation`: GET /session/{sessionID}/conversation"""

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

OPERATION: Operation[_models.SessionConversation] = Operation(
    "session.conversation",
    "GET",
    "/session/{sessionID}/conversation",
    reply="json",
    decode=lambda value: _models.SessionConversation.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, directory: object, tail_limit: object) -> Call[_models.SessionConversation]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory, "tail_limit": tail_limit})


class SessionConversation(Bound):
    """Fetch the newest stretch of a session's transcript, children included."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        tail_limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionConversation:
        """Fetch the newest stretch of a session's transcript, children included."""
        return self._requester.call(
            _call(session_id, directory, tail_limit).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        tail_limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionConversation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, directory, tail_limit).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionConversation(AsyncBound):
    """Fetch the newest stretch of a session's transcript, children included."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        tail_limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionConversation:
        """Fetch the newest stretch of a session's transcript, children included."""
        return await self._requester.call(
            _call(session_id, directory, tail_limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        tail_limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionConversation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, directory, tail_limit).plus(extra_query, extra_body, extra_headers)
        )
