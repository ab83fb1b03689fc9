"""`session.diff`: GET /api/session/{sessionID}/diff"""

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

OPERATION: Operation[list[_models.FileDiffInfo]] = Operation(
    "session.diff",
    "GET",
    "/api/session/{sessionID}/diff",
    reply="json",
    decode=lambda value: (
        [_models.FileDiffInfo.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, from_: object, to: object, context: object) -> Call[list[_models.FileDiffInfo]]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"from": from_, "to": to, "context": context})


class SessionDiff(Bound):
    """Read the changes that a session made to files."""

    def __call__(
        self,
        session_id: str,
        *,
        from_: str | None = None,
        to: str | None = None,
        context: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.FileDiffInfo]:
        """Read the changes that a session made to files."""
        return self._requester.call(_call(session_id, from_, to, context).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        from_: str | None = None,
        to: str | None = None,
        context: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.FileDiffInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, from_, to, context).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionDiff(AsyncBound):
    """Read the changes that a session made to files."""

    async def __call__(
        self,
        session_id: str,
        *,
        from_: str | None = None,
        to: str | None = None,
        context: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.FileDiffInfo]:
        """Read the changes that a session made to files."""
        return await self._requester.call(
            _call(session_id, from_, to, context).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        from_: str | None = None,
        to: str | None = None,
        context: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.FileDiffInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, from_, to, context).plus(extra_query, extra_body, extra_headers)
        )
