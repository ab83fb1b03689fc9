"""`session.compact`: POST /api/session/{sessionID}/compact"""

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

from ... import models as _models

OPERATION: Operation[_models.SessionInboxCompaction] = Operation(
    "session.compact",
    "POST",
    "/api/session/{sessionID}/compact",
    reply="json",
    decode=lambda value: _models.SessionInboxCompaction.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, delivery: object, id: object) -> Call[_models.SessionInboxCompaction]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given(
            {"delivery": delivery, "id": id},
            nullable=(
                "delivery",
                "id",
            ),
        ),
    )


class SessionCompact(Bound):
    """Ask for a session's history to be summarised."""

    def __call__(
        self,
        session_id: str,
        *,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        id: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInboxCompaction:
        """Ask for a session's history to be summarised."""
        return self._requester.call(_call(session_id, delivery, id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        id: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInboxCompaction]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, delivery, id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionCompact(AsyncBound):
    """Ask for a session's history to be summarised."""

    async def __call__(
        self,
        session_id: str,
        *,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        id: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInboxCompaction:
        """Ask for a session's history to be summarised."""
        return await self._requester.call(_call(session_id, delivery, id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        id: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInboxCompaction]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, delivery, id).plus(extra_query, extra_body, extra_headers)
        )
