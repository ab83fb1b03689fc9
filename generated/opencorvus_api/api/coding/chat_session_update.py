"""`coding.chat.session.update`: PATCH /coding/chat/session/{sessionID}"""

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
    "coding.chat.session.update",
    "PATCH",
    "/coding/chat/session/{sessionID}",
    reply="json",
    decode=lambda value: _models.SessionResult.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, directory: object, title: object) -> Call[_models.SessionResult]:
    return Call(
        OPERATION, path={"sessionID": session_id}, query={"directory": directory}, json=_given({"title": title})
    )


class CodingChatSessionUpdate(Bound):
    """Change a chat session's title."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Change a chat session's title."""
        return self._requester.call(_call(session_id, directory, title).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory, title).plus(extra_query, extra_body, extra_headers))


class AsyncCodingChatSessionUpdate(AsyncBound):
    """Change a chat session's title."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Change a chat session's title."""
        return await self._requester.call(
            _call(session_id, directory, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, directory, title).plus(extra_query, extra_body, extra_headers)
        )
