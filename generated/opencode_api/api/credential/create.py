"""`credential.create`: POST /api/credential"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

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

OPERATION: Operation[_models.CredentialEntry] = Operation(
    "credential.create",
    "POST",
    "/api/credential",
    reply="json",
    decode=lambda value: _models.CredentialEntry.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(
    integration_id: object, value: object, activate: object, id: object, label: object
) -> Call[_models.CredentialEntry]:
    return Call(
        OPERATION,
        json=_given({"integrationID": integration_id, "value": value, "activate": activate, "id": id, "label": label}),
    )


class CredentialCreate(Bound):
    """Save a key or token for an integration."""

    def __call__(
        self,
        *,
        integration_id: str,
        value: _models.CredentialValue | Mapping[str, Any],
        activate: bool | None = None,
        id: str | None = None,
        label: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CredentialEntry:
        """Save a key or token for an integration."""
        return self._requester.call(
            _call(integration_id, value, activate, id, label).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        integration_id: str,
        value: _models.CredentialValue | Mapping[str, Any],
        activate: bool | None = None,
        id: str | None = None,
        label: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CredentialEntry]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(integration_id, value, activate, id, label).plus(extra_query, extra_body, extra_headers)
        )


class AsyncCredentialCreate(AsyncBound):
    """Save a key or token for an integration."""

    async def __call__(
        self,
        *,
        integration_id: str,
        value: _models.CredentialValue | Mapping[str, Any],
        activate: bool | None = None,
        id: str | None = None,
        label: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CredentialEntry:
        """Save a key or token for an integration."""
        return await self._requester.call(
            _call(integration_id, value, activate, id, label).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        integration_id: str,
        value: _models.CredentialValue | Mapping[str, Any],
        activate: bool | None = None,
        id: str | None = None,
        label: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CredentialEntry]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(integration_id, value, activate, id, label).plus(extra_query, extra_body, extra_headers)
        )
