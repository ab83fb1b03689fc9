"""`experimental.persistentPty.list`: GET /api/experimental/session/{sessionID}/terminal"""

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

OPERATION: Operation[list[_models.PersistentPtyInfo]] = Operation(
    "experimental.persistentPty.list",
    "GET",
    "/api/experimental/session/{sessionID}/terminal",
    reply="json",
    decode=lambda value: (
        [_models.PersistentPtyInfo.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object) -> Call[list[_models.PersistentPtyInfo]]:
    return Call(OPERATION, path={"sessionID": session_id})


class ExperimentalPersistentPtyList(Bound):
    """List a session's lasting terminals."""

    def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.PersistentPtyInfo]:
        """List a session's lasting terminals."""
        return self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.PersistentPtyInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalPersistentPtyList(AsyncBound):
    """List a session's lasting terminals."""

    async def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.PersistentPtyInfo]:
        """List a session's lasting terminals."""
        return await self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.PersistentPtyInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))
