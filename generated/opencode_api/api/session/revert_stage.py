"""`session.revert.stage`: POST /api/session/{sessionID}/revert/stage"""

from __future__ import annotations

from opencorvus_api.codec import UNSET, Unset
from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.SessionRevert] = Operation(
    "session.revert.stage",
    "POST",
    "/api/session/{sessionID}/revert/stage",
    reply="json",
    decode=lambda value: _models.SessionRevert.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, message_id: object, files: object) -> Call[_models.SessionRevert]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given({"messageID": message_id, "files": files}, nullable=("files",)),
    )


class SessionRevertStage(Bound):
    """Take a session back to an earlier message, in a way that can still be undone."""

    def __call__(
        self,
        session_id: str,
        *,
        message_id: str,
        files: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionRevert:
        """Take a session back to an earlier message, in a way that can still be undone."""
        return self._requester.call(_call(session_id, message_id, files).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        message_id: str,
        files: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionRevert]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, message_id, files).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionRevertStage(AsyncBound):
    """Take a session back to an earlier message, in a way that can still be undone."""

    async def __call__(
        self,
        session_id: str,
        *,
        message_id: str,
        files: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionRevert:
        """Take a session back to an earlier message, in a way that can still be undone."""
        return await self._requester.call(
            _call(session_id, message_id, files).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        message_id: str,
        files: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionRevert]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, message_id, files).plus(extra_query, extra_body, extra_headers)
        )
