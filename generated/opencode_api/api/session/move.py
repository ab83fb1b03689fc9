"""`session.move`: POST /api/session/{sessionID}/move"""

from __future__ import annotations

from typing import Literal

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
    "session.move",
    "POST",
    "/api/session/{sessionID}/move",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, directory: object, delivery: object) -> Call[None]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given({"directory": directory, "delivery": delivery}, nullable=("delivery",)),
    )


class SessionMove(Bound):
    """Move a session to another folder."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Move a session to another folder."""
        return self._requester.call(_call(session_id, directory, delivery).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        directory: str,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, directory, delivery).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionMove(AsyncBound):
    """Move a session to another folder."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Move a session to another folder."""
        return await self._requester.call(
            _call(session_id, directory, delivery).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, directory, delivery).plus(extra_query, extra_body, extra_headers)
        )
