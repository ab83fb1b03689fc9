"""`session.create`: POST /api/session"""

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

OPERATION: Operation[_models.SessionInfo] = Operation(
    "session.create",
    "POST",
    "/api/session",
    reply="json",
    decode=lambda value: _models.SessionInfo.from_dict(value),
    server="opencode2",
    default_location=True,
    envelope=True,
)


def _call(
    agent: object,
    id: object,
    location: object,
    metadata: object,
    model: object,
    parent_id: object,
    permissions: object,
    title: object,
) -> Call[_models.SessionInfo]:
    return Call(
        OPERATION,
        json=_given(
            {
                "agent": agent,
                "id": id,
                "location": location,
                "metadata": metadata,
                "model": model,
                "parentID": parent_id,
                "permissions": permissions,
                "title": title,
            },
            nullable=(
                "agent",
                "id",
                "location",
                "metadata",
                "model",
                "parentID",
                "permissions",
                "title",
            ),
        ),
    )


class SessionCreate(Bound):
    """Make a session. Without `location` or `parent_id`, it is in the client's directory."""

    def __call__(
        self,
        *,
        agent: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        location: Unset | _models.LocationPublicRef | Mapping[str, Any] | None = UNSET,
        metadata: Unset | Mapping[str, Any] | None = UNSET,
        model: Unset | _models.ModelRef | Mapping[str, Any] | None = UNSET,
        parent_id: Unset | str | None = UNSET,
        permissions: Unset | Sequence[_models.PermissionRule | Mapping[str, Any]] | None = UNSET,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInfo:
        """Make a session. Without `location` or `parent_id`, it is in the client's directory."""
        return self._requester.call(
            _call(agent, id, location, metadata, model, parent_id, permissions, title).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        agent: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        location: Unset | _models.LocationPublicRef | Mapping[str, Any] | None = UNSET,
        metadata: Unset | Mapping[str, Any] | None = UNSET,
        model: Unset | _models.ModelRef | Mapping[str, Any] | None = UNSET,
        parent_id: Unset | str | None = UNSET,
        permissions: Unset | Sequence[_models.PermissionRule | Mapping[str, Any]] | None = UNSET,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(agent, id, location, metadata, model, parent_id, permissions, title).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncSessionCreate(AsyncBound):
    """Make a session. Without `location` or `parent_id`, it is in the client's directory."""

    async def __call__(
        self,
        *,
        agent: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        location: Unset | _models.LocationPublicRef | Mapping[str, Any] | None = UNSET,
        metadata: Unset | Mapping[str, Any] | None = UNSET,
        model: Unset | _models.ModelRef | Mapping[str, Any] | None = UNSET,
        parent_id: Unset | str | None = UNSET,
        permissions: Unset | Sequence[_models.PermissionRule | Mapping[str, Any]] | None = UNSET,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInfo:
        """Make a session. Without `location` or `parent_id`, it is in the client's directory."""
        return await self._requester.call(
            _call(agent, id, location, metadata, model, parent_id, permissions, title).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        agent: Unset | str | None = UNSET,
        id: Unset | str | None = UNSET,
        location: Unset | _models.LocationPublicRef | Mapping[str, Any] | None = UNSET,
        metadata: Unset | Mapping[str, Any] | None = UNSET,
        model: Unset | _models.ModelRef | Mapping[str, Any] | None = UNSET,
        parent_id: Unset | str | None = UNSET,
        permissions: Unset | Sequence[_models.PermissionRule | Mapping[str, Any]] | None = UNSET,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(agent, id, location, metadata, model, parent_id, permissions, title).plus(
                extra_query, extra_body, extra_headers
            )
        )
