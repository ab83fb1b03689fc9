"""`session.diff`: GET /session/{sessionID}/diff"""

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

OPERATION: Operation[list[_models.FileDiff]] = Operation(
    "session.diff",
    "GET",
    "/session/{sessionID}/diff",
    reply="json",
    decode=lambda value: (
        [_models.FileDiff.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(session_id: object, directory: object, message_id: object) -> Call[list[_models.FileDiff]]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory, "messageID": message_id})


class SessionDiff(Bound):
    """Show what one prompt changed in the project's files."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.FileDiff]:
        """Show what one prompt changed in the project's files."""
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
    ) -> Response[list[_models.FileDiff]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, directory, message_id).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionDiff(AsyncBound):
    """Show what one prompt changed in the project's files."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.FileDiff]:
        """Show what one prompt changed in the project's files."""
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
    ) -> Response[list[_models.FileDiff]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, directory, message_id).plus(extra_query, extra_body, extra_headers)
        )
