"""`global.providers.oauth.authorize`: POST /global/providers/{providerID}/oauth/authorize"""

from __future__ import annotations

from collections.abc import Mapping

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ProviderAuthAuthorization] = Operation(
    "global.providers.oauth.authorize",
    "POST",
    "/global/providers/{providerID}/oauth/authorize",
    reply="json",
    decode=lambda value: _models.ProviderAuthAuthorization.from_dict(value),
)


def _call(provider_id: object, method: object, inputs: object) -> Call[_models.ProviderAuthAuthorization]:
    return Call(OPERATION, path={"providerID": provider_id}, json=_given({"method": method, "inputs": inputs}))


class GlobalProvidersOauthAuthorize(Bound):
    """Get the URL that begins a provider's OAuth sign-in, outside any project."""

    def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderAuthAuthorization:
        """Get the URL that begins a provider's OAuth sign-in, outside any project."""
        return self._requester.call(_call(provider_id, method, inputs).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderAuthAuthorization]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id, method, inputs).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersOauthAuthorize(AsyncBound):
    """Get the URL that begins a provider's OAuth sign-in, outside any project."""

    async def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderAuthAuthorization:
        """Get the URL that begins a provider's OAuth sign-in, outside any project."""
        return await self._requester.call(
            _call(provider_id, method, inputs).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderAuthAuthorization]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(provider_id, method, inputs).plus(extra_query, extra_body, extra_headers)
        )
