"""`session.interrupt`: POST /api/session/{sessionID}/interrupt"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.SessionInterruptResponse] = Operation(
    "session.interrupt",
    "POST",
    "/api/session/{sessionID}/interrupt",
    reply="json",
    decode=lambda value: _models.SessionInterruptResponse.from_dict(value),
    server="opencode2",
)


def _call(session_id: object, resume: object) -> Call[_models.SessionInterruptResponse]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"resume": resume})


class SessionInterrupt(Bound):
    """Stop a session's running turn."""

    def __call__(
        self,
        session_id: str,
        *,
        resume: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInterruptResponse:
        """Stop a session's running turn."""
        return self._requester.call(_call(session_id, resume).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        resume: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInterruptResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, resume).plus(extra_query, extra_body, extra_headers))


class AsyncSessionInterrupt(AsyncBound):
    """Stop a session's running turn."""

    async def __call__(
        self,
        session_id: str,
        *,
        resume: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInterruptResponse:
        """Stop a session's running turn."""
        return await self._requester.call(_call(session_id, resume).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        resume: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInterruptResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, resume).plus(extra_query, extra_body, extra_headers))
