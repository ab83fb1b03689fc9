"""`session.form.reply`: POST /api/session/{sessionID}/form/{formID}/reply"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "session.form.reply",
    "POST",
    "/api/session/{sessionID}/form/{formID}/reply",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, form_id: object, answer: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id, "formID": form_id}, json=_given({"answer": answer}))


class SessionFormReply(Bound):
    """Answer a question."""

    def __call__(
        self,
        session_id: str,
        form_id: str,
        *,
        answer: Mapping[str, str | float | bool | Sequence[str]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Answer a question."""
        return self._requester.call(_call(session_id, form_id, answer).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        form_id: str,
        *,
        answer: Mapping[str, str | float | bool | Sequence[str]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, form_id, answer).plus(extra_query, extra_body, extra_headers))


class AsyncSessionFormReply(AsyncBound):
    """Answer a question."""

    async def __call__(
        self,
        session_id: str,
        form_id: str,
        *,
        answer: Mapping[str, str | float | bool | Sequence[str]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Answer a question."""
        return await self._requester.call(
            _call(session_id, form_id, answer).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        form_id: str,
        *,
        answer: Mapping[str, str | float | bool | Sequence[str]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, form_id, answer).plus(extra_query, extra_body, extra_headers)
        )
