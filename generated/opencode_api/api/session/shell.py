"""`session.shell`: POST /api/session/{sessionID}/shell"""

from __future__ import annotations

from opencorvus_api.codec import UNSET, Unset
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
    "session.shell",
    "POST",
    "/api/session/{sessionID}/shell",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    blocking=True,
)


def _call(session_id: object, command: object, id: object) -> Call[None]:
    return Call(
        OPERATION, path={"sessionID": session_id}, json=_given({"command": command, "id": id}, nullable=("id",))
    )


class SessionShell(Bound):
    """Run a command, and add its output to a session."""

    def __call__(
        self,
        session_id: str,
        *,
        command: str,
        id: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Run a command, and add its output to a session."""
        return self._requester.call(_call(session_id, command, id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        command: str,
        id: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, command, id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionShell(AsyncBound):
    """Run a command, and add its output to a session."""

    async def __call__(
        self,
        session_id: str,
        *,
        command: str,
        id: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Run a command, and add its output to a session."""
        return await self._requester.call(_call(session_id, command, id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        command: str,
        id: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, command, id).plus(extra_query, extra_body, extra_headers)
        )
