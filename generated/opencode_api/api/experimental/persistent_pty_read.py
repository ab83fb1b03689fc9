"""`experimental.persistentPty.read`: GET /api/experimental/session/{sessionID}/terminal/read"""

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

OPERATION: Operation[_models.PersistentPtyReadResult | None] = Operation(
    "experimental.persistentPty.read",
    "GET",
    "/api/experimental/session/{sessionID}/terminal/read",
    reply="json",
    decode=lambda value: (
        _models.PersistentPtyReadResult.from_dict(value)
        if type(value) is dict
        else value
        if value is None
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, lines: object) -> Call[_models.PersistentPtyReadResult | None]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"lines": lines})


class ExperimentalPersistentPtyRead(Bound):
    """Read the last lines of a session's terminal."""

    def __call__(
        self,
        session_id: str,
        *,
        lines: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PersistentPtyReadResult | None:
        """Read the last lines of a session's terminal."""
        return self._requester.call(_call(session_id, lines).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        lines: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PersistentPtyReadResult | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, lines).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalPersistentPtyRead(AsyncBound):
    """Read the last lines of a session's terminal."""

    async def __call__(
        self,
        session_id: str,
        *,
        lines: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PersistentPtyReadResult | None:
        """Read the last lines of a session's terminal."""
        return await self._requester.call(_call(session_id, lines).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        lines: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PersistentPtyReadResult | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, lines).plus(extra_query, extra_body, extra_headers))
