"""`experimental.session.skill`: POST /api/experimental/session/{sessionID}/skill"""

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
    "experimental.session.skill",
    "POST",
    "/api/experimental/session/{sessionID}/skill",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, id: object, resume: object) -> Call[None]:
    return Call(
        OPERATION, path={"sessionID": session_id}, json=_given({"id": id, "resume": resume}, nullable=("resume",))
    )


class ExperimentalSessionSkill(Bound):
    """Load a skill into a session."""

    def __call__(
        self,
        session_id: str,
        *,
        id: str,
        resume: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Load a skill into a session."""
        return self._requester.call(_call(session_id, id, resume).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        id: str,
        resume: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, id, resume).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalSessionSkill(AsyncBound):
    """Load a skill into a session."""

    async def __call__(
        self,
        session_id: str,
        *,
        id: str,
        resume: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Load a skill into a session."""
        return await self._requester.call(_call(session_id, id, resume).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        id: str,
        resume: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, id, resume).plus(extra_query, extra_body, extra_headers))
