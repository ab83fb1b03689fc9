"""`session.fork`: POST /session/{sessionID}/fork"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.Session] = Operation(
    "session.fork",
    "POST",
    "/session/{sessionID}/fork",
    reply="json",
    decode=lambda value: _models.Session.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, directory: object, message_id: object) -> Call[_models.Session]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given({"messageID": message_id}),
    )


class SessionFork(Bound):
    """Copy a session, or its messages before a given one; permission rules are lost."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Session:
        """Copy a session, or its messages before a given one; permission rules are lost."""
        return self._requester.call(
            _call(session_id, directory, message_id).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Session]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, directory, message_id).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionFork(AsyncBound):
    """Copy a session, or its messages before a given one; permission rules are lost."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Session:
        """Copy a session, or its messages before a given one; permission rules are lost."""
        return await self._requester.call(
            _call(session_id, directory, message_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Session]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, directory, message_id).plus(extra_query, extra_body, extra_headers)
        )
