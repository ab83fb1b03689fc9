"""`session.update`: PATCH /api/session/{sessionID}"""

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

OPERATION: Operation[None] = Operation(
    "session.update",
    "PATCH",
    "/api/session/{sessionID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, archived: object, metadata: object, permissions: object, title: object) -> Call[None]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given(
            {"archived": archived, "metadata": metadata, "permissions": permissions, "title": title},
            nullable=(
                "archived",
                "metadata",
                "permissions",
                "title",
            ),
        ),
    )


class SessionUpdate(Bound):
    """Change a session's title, metadata or rules, or archive it."""

    def __call__(
        self,
        session_id: str,
        *,
        archived: Unset | bool | None = UNSET,
        metadata: Unset | Mapping[str, Any] | None = UNSET,
        permissions: Unset | Sequence[_models.PermissionRule | Mapping[str, Any]] | None = UNSET,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Change a session's title, metadata or rules, or archive it."""
        return self._requester.call(
            _call(session_id, archived, metadata, permissions, title).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        archived: Unset | bool | None = UNSET,
        metadata: Unset | Mapping[str, Any] | None = UNSET,
        permissions: Unset | Sequence[_models.PermissionRule | Mapping[str, Any]] | None = UNSET,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, archived, metadata, permissions, title).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionUpdate(AsyncBound):
    """Change a session's title, metadata or rules, or archive it."""

    async def __call__(
        self,
        session_id: str,
        *,
        archived: Unset | bool | None = UNSET,
        metadata: Unset | Mapping[str, Any] | None = UNSET,
        permissions: Unset | Sequence[_models.PermissionRule | Mapping[str, Any]] | None = UNSET,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Change a session's title, metadata or rules, or archive it."""
        return await self._requester.call(
            _call(session_id, archived, metadata, permissions, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        archived: Unset | bool | None = UNSET,
        metadata: Unset | Mapping[str, Any] | None = UNSET,
        permissions: Unset | Sequence[_models.PermissionRule | Mapping[str, Any]] | None = UNSET,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, archived, metadata, permissions, title).plus(extra_query, extra_body, extra_headers)
        )
