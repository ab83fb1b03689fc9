"""`session.form.create`: POST /api/session/{sessionID}/form"""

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

OPERATION: Operation[_models.FormInfo] = Operation(
    "session.form.create",
    "POST",
    "/api/session/{sessionID}/form",
    reply="json",
    decode=lambda value: _models.FormInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, fields: object, title: object, id: object, metadata: object) -> Call[_models.FormInfo]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given({"fields": fields, "title": title, "id": id, "metadata": metadata}, nullable=("id",)),
    )


class SessionFormCreate(Bound):
    """Put a question to the user of a session."""

    def __call__(
        self,
        session_id: str,
        *,
        fields: Sequence[_models.FormField | Mapping[str, Any]],
        title: str,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FormInfo:
        """Put a question to the user of a session."""
        return self._requester.call(
            _call(session_id, fields, title, id, metadata).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        fields: Sequence[_models.FormField | Mapping[str, Any]],
        title: str,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FormInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, fields, title, id, metadata).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionFormCreate(AsyncBound):
    """Put a question to the user of a session."""

    async def __call__(
        self,
        session_id: str,
        *,
        fields: Sequence[_models.FormField | Mapping[str, Any]],
        title: str,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FormInfo:
        """Put a question to the user of a session."""
        return await self._requester.call(
            _call(session_id, fields, title, id, metadata).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        fields: Sequence[_models.FormField | Mapping[str, Any]],
        title: str,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FormInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, fields, title, id, metadata).plus(extra_query, extra_body, extra_headers)
        )
