"""`session.fork`: POST /api/session/{sessionID}/fork"""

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

OPERATION: Operation[_models.SessionInfo] = Operation(
    "session.fork",
    "POST",
    "/api/session/{sessionID}/fork",
    reply="json",
    decode=lambda value: _models.SessionInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, before: object) -> Call[_models.SessionInfo]:
    return Call(OPERATION, path={"sessionID": session_id}, json=_given({"before": before}, nullable=("before",)))


class SessionFork(Bound):
    """Copy a session, or its start, into a new one."""

    def __call__(
        self,
        session_id: str,
        *,
        before: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInfo:
        """Copy a session, or its start, into a new one."""
        return self._requester.call(_call(session_id, before).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        before: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, before).plus(extra_query, extra_body, extra_headers))


class AsyncSessionFork(AsyncBound):
    """Copy a session, or its start, into a new one."""

    async def __call__(
        self,
        session_id: str,
        *,
        before: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInfo:
        """Copy a session, or its start, into a new one."""
        return await self._requester.call(_call(session_id, before).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        before: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, before).plus(extra_query, extra_body, extra_headers))
