"""`session.synthetic`: POST /api/session/{sessionID}/synthetic"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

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

OPERATION: Operation[_models.SessionInboxSynthetic] = Operation(
    "session.synthetic",
    "POST",
    "/api/session/{sessionID}/synthetic",
    reply="json",
    decode=lambda value: _models.SessionInboxSynthetic.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(
    session_id: object,
    text: object,
    delivery: object,
    description: object,
    id: object,
    metadata: object,
    resume: object,
) -> Call[_models.SessionInboxSynthetic]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given(
            {
                "text": text,
                "delivery": delivery,
                "description": description,
                "id": id,
                "metadata": metadata,
                "resume": resume,
            },
            nullable=(
                "delivery",
                "description",
                "id",
                "resume",
            ),
        ),
    )


class SessionSynthetic(Bound):
    """Add text to a session that does not come from the user."""

    def __call__(
        self,
        session_id: str,
        *,
        text: str,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        description: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        resume: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInboxSynthetic:
        """Add text to a session that does not come from the user."""
        return self._requester.call(
            _call(session_id, text, delivery, description, id, metadata, resume).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        session_id: str,
        *,
        text: str,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        description: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        resume: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInboxSynthetic]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, text, delivery, description, id, metadata, resume).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncSessionSynthetic(AsyncBound):
    """Add text to a session that does not come from the user."""

    async def __call__(
        self,
        session_id: str,
        *,
        text: str,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        description: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        resume: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInboxSynthetic:
        """Add text to a session that does not come from the user."""
        return await self._requester.call(
            _call(session_id, text, delivery, description, id, metadata, resume).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        session_id: str,
        *,
        text: str,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        description: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        resume: Unset | bool | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInboxSynthetic]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, text, delivery, description, id, metadata, resume).plus(
                extra_query, extra_body, extra_headers
            )
        )
