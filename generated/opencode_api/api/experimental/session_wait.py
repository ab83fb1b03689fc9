"""`experimental.session.wait`: POST /api/experimental/session/{sessionID}/wait"""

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
    "experimental.session.wait",
    "POST",
    "/api/experimental/session/{sessionID}/wait",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    blocking=True,
)


def _call(session_id: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id})


class ExperimentalSessionWait(Bound):
    """Return when a session has nothing left to run."""

    def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Return when a session has nothing left to run."""
        return self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalSessionWait(AsyncBound):
    """Return when a session has nothing left to run."""

    async def __call__(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Return when a session has nothing left to run."""
        return await self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, session_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))
