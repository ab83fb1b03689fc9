"""`coding.chat.session.setArchived`: PATCH /coding/chat/session/{sessionID}/archive"""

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

OPERATION: Operation[_models.SessionResult] = Operation(
    "coding.chat.session.setArchived",
    "PATCH",
    "/coding/chat/session/{sessionID}/archive",
    reply="json",
    decode=lambda value: _models.SessionResult.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, archived: object, directory: object) -> Call[_models.SessionResult]:
    return Call(
        OPERATION, path={"sessionID": session_id}, query={"directory": directory}, json=_given({"archived": archived})
    )


class CodingChatSessionSetArchived(Bound):
    """Archive a chat session, which interrupts it, or bring it back."""

    def __call__(
        self,
        session_id: str,
        *,
        archived: bool,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Archive a chat session, which interrupts it, or bring it back."""
        return self._requester.call(_call(session_id, archived, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        archived: bool,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, archived, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncCodingChatSessionSetArchived(AsyncBound):
    """Archive a chat session, which interrupts it, or bring it back."""

    async def __call__(
        self,
        session_id: str,
        *,
        archived: bool,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Archive a chat session, which interrupts it, or bring it back."""
        return await self._requester.call(
            _call(session_id, archived, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        archived: bool,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, archived, directory).plus(extra_query, extra_body, extra_headers)
        )
