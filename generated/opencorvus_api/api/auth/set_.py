"""`auth.set`: PUT /auth/{providerID}"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.AuthResult | bool] = Operation(
    "auth.set",
    "PUT",
    "/auth/{providerID}",
    reply="json",
    decode=lambda value: (
        _models.AuthResult.from_dict(value)
        if type(value) is dict
        else value
        if type(value) is bool
        else mismatch(value, "the reply")
    ),
)


def _call(provider_id: object, body: object) -> Call[_models.AuthResult | bool]:
    return Call(OPERATION, path={"providerID": provider_id}, json=body)


class AuthSet(Bound):
    """Save a provider's key or token on the server."""

    def __call__(
        self,
        provider_id: str,
        *,
        body: _models.Auth | Mapping[str, Any],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AuthResult | bool:
        """Save a provider's key or token on the server."""
        return self._requester.call(_call(provider_id, body).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        provider_id: str,
        *,
        body: _models.Auth | Mapping[str, Any],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AuthResult | bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id, body).plus(extra_query, extra_body, extra_headers))


class AsyncAuthSet(AsyncBound):
    """Save a provider's key or token on the server."""

    async def __call__(
        self,
        provider_id: str,
        *,
        body: _models.Auth | Mapping[str, Any],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AuthResult | bool:
        """Save a provider's key or token on the server."""
        return await self._requester.call(_call(provider_id, body).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        provider_id: str,
        *,
        body: _models.Auth | Mapping[str, Any],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AuthResult | bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(provider_id, body).plus(extra_query, extra_body, extra_headers))
