"""`experimental.session.instructions.entry.remove`: DELETE /api/experimental/session/{sessionID}/instructions/entries/{key}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "experimental.session.instructions.entry.remove",
    "DELETE",
    "/api/experimental/session/{sessionID}/instructions/entries/{key}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, key: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id, "key": key})


class ExperimentalSessionInstructionsEntryRemove(Bound):
    """Take an added instruction out of a session."""

    def __call__(
        self,
        session_id: str,
        key: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Take an added instruction out of a session."""
        return self._requester.call(_call(session_id, key).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        key: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, key).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalSessionInstructionsEntryRemove(AsyncBound):
    """Take an added instruction out of a session."""

    async def __call__(
        self,
        session_id: str,
        key: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Take an added instruction out of a session."""
        return await self._requester.call(_call(session_id, key).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        key: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, key).plus(extra_query, extra_body, extra_headers))
