"""`session.generate`: POST /api/session/{sessionID}/generate"""

from __future__ import annotations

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

OPERATION: Operation[_models.SessionGenerateResponse] = Operation(
    "session.generate",
    "POST",
    "/api/session/{sessionID}/generate",
    reply="json",
    decode=lambda value: _models.SessionGenerateResponse.from_dict(value),
    server="opencode2",
    blocking=True,
)


def _call(session_id: object, prompt: object) -> Call[_models.SessionGenerateResponse]:
    return Call(OPERATION, path={"sessionID": session_id}, json=_given({"prompt": prompt}))


class SessionGenerate(Bound):
    """Have the model answer from a session's history, without adding to it."""

    def __call__(
        self,
        session_id: str,
        *,
        prompt: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionGenerateResponse:
        """Have the model answer from a session's history, without adding to it."""
        return self._requester.call(_call(session_id, prompt).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        prompt: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionGenerateResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, prompt).plus(extra_query, extra_body, extra_headers))


class AsyncSessionGenerate(AsyncBound):
    """Have the model answer from a session's history, without adding to it."""

    async def __call__(
        self,
        session_id: str,
        *,
        prompt: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionGenerateResponse:
        """Have the model answer from a session's history, without adding to it."""
        return await self._requester.call(_call(session_id, prompt).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        prompt: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionGenerateResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, prompt).plus(extra_query, extra_body, extra_headers))
