"""`session.form.list`: GET /api/session/{sessionID}/form"""

from __future__ import annotations

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[list[_models.FormInfo]] = Operation(
    "session.form.list",
    "GET",
    "/api/session/{sessionID}/form",
    reply="json",
    decode=lambda value: (
        [_models.FormInfo.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object) -> Call[list[_models.FormInfo]]:
    return Call(OPERATION, path={"sessionID": session_id})


class SessionFormList(Bound):
    """List a session's open questions."""

    def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.FormInfo]:
        """List a session's open questions."""
        return self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.FormInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionFormList(AsyncBound):
    """List a session's open questions."""

    async def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.FormInfo]:
        """List a session's open questions."""
        return await self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.FormInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))
