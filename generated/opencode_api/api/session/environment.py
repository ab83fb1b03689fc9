"""`session.environment`: PUT /api/session/{sessionID}/environment"""

from __future__ import annotations

from collections.abc import Mapping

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
    "session.environment",
    "PUT",
    "/api/session/{sessionID}/environment",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, variables: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id}, json=_given({"variables": variables}))


class SessionEnvironment(Bound):
    """Set the environment variables of a session's commands."""

    def __call__(
        self,
        session_id: str,
        *,
        variables: Mapping[str, str],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Set the environment variables of a session's commands."""
        return self._requester.call(_call(session_id, variables).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        variables: Mapping[str, str],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, variables).plus(extra_query, extra_body, extra_headers))


class AsyncSessionEnvironment(AsyncBound):
    """Set the environment variables of a session's commands."""

    async def __call__(
        self,
        session_id: str,
        *,
        variables: Mapping[str, str],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Set the environment variables of a session's commands."""
        return await self._requester.call(_call(session_id, variables).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        variables: Mapping[str, str],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, variables).plus(extra_query, extra_body, extra_headers))
