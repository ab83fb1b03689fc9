"""`session.permission.create`: POST /api/session/{sessionID}/permission"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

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

OPERATION: Operation[_models.PermissionOutcome] = Operation(
    "session.permission.create",
    "POST",
    "/api/session/{sessionID}/permission",
    reply="json",
    decode=lambda value: _models.PermissionOutcome.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(
    session_id: object,
    action: object,
    resources: object,
    agent: object,
    id: object,
    metadata: object,
    save: object,
    source: object,
) -> Call[_models.PermissionOutcome]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given(
            {
                "action": action,
                "resources": resources,
                "agent": agent,
                "id": id,
                "metadata": metadata,
                "save": save,
                "source": source,
            },
            nullable=(
                "agent",
                "id",
            ),
        ),
    )


class SessionPermissionCreate(Bound):
    """Ask for an approval in a session's name."""

    def __call__(
        self,
        session_id: str,
        *,
        action: str,
        resources: Sequence[str],
        agent: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        save: Sequence[str] | None = None,
        source: _models.PermissionSource | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PermissionOutcome:
        """Ask for an approval in a session's name."""
        return self._requester.call(
            _call(session_id, action, resources, agent, id, metadata, save, source).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        session_id: str,
        *,
        action: str,
        resources: Sequence[str],
        agent: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        save: Sequence[str] | None = None,
        source: _models.PermissionSource | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PermissionOutcome]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, action, resources, agent, id, metadata, save, source).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncSessionPermissionCreate(AsyncBound):
    """Ask for an approval in a session's name."""

    async def __call__(
        self,
        session_id: str,
        *,
        action: str,
        resources: Sequence[str],
        agent: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        save: Sequence[str] | None = None,
        source: _models.PermissionSource | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PermissionOutcome:
        """Ask for an approval in a session's name."""
        return await self._requester.call(
            _call(session_id, action, resources, agent, id, metadata, save, source).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        session_id: str,
        *,
        action: str,
        resources: Sequence[str],
        agent: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        save: Sequence[str] | None = None,
        source: _models.PermissionSource | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PermissionOutcome]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, action, resources, agent, id, metadata, save, source).plus(
                extra_query, extra_body, extra_headers
            )
        )
