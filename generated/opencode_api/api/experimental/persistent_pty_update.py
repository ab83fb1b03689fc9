"""`experimental.persistentPty.update`: PUT /api/experimental/persistent-pty/{ptyID}"""

from __future__ import annotations

from collections.abc import Mapping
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

OPERATION: Operation[_models.PersistentPtyInfo] = Operation(
    "experimental.persistentPty.update",
    "PUT",
    "/api/experimental/persistent-pty/{ptyID}",
    reply="json",
    decode=lambda value: _models.PersistentPtyInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(pty_id: object, attachment_id: object, size: object, title: object) -> Call[_models.PersistentPtyInfo]:
    return Call(
        OPERATION,
        path={"ptyID": pty_id},
        json=_given({"attachmentID": attachment_id, "size": size, "title": title}, nullable=("title",)),
    )


class ExperimentalPersistentPtyUpdate(Bound):
    """Change the size of a lasting terminal."""

    def __call__(
        self,
        pty_id: str,
        *,
        attachment_id: str | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PersistentPtyInfo:
        """Change the size of a lasting terminal."""
        return self._requester.call(
            _call(pty_id, attachment_id, size, title).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        pty_id: str,
        *,
        attachment_id: str | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PersistentPtyInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(pty_id, attachment_id, size, title).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalPersistentPtyUpdate(AsyncBound):
    """Change the size of a lasting terminal."""

    async def __call__(
        self,
        pty_id: str,
        *,
        attachment_id: str | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PersistentPtyInfo:
        """Change the size of a lasting terminal."""
        return await self._requester.call(
            _call(pty_id, attachment_id, size, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        pty_id: str,
        *,
        attachment_id: str | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        title: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PersistentPtyInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(pty_id, attachment_id, size, title).plus(extra_query, extra_body, extra_headers)
        )
