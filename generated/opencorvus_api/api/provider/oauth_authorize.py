"""`provider.oauth.authorize`: POST /provider/{providerID}/oauth/authorize"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike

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
    "provider.oauth.authorize",
    "POST",
    "/provider/{providerID}/oauth/authorize",
    reply="json",
    decode=lambda value: _models.ProviderAuthAuthorization.from_dict(value),
    default_directory=True,
)


def _call(
    provider_id: object, method: object, directory: object, inputs: object
) -> Call[_models.ProviderAuthAuthorization]:
    return Call(
        OPERATION,
        path={"providerID": provider_id},
        query={"directory": directory},
        json=_given({"method": method, "inputs": inputs}),
    )


class ProviderOauthAuthorize(Bound):
    """Get the URL that begins a provider's OAuth sign-in."""

    def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderAuthAuthorization:
        """Get the URL that begins a provider's OAuth sign-in."""
        return self._requester.call(
            _call(provider_id, method, directory, inputs).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderAuthAuthorization]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(provider_id, method, directory, inputs).plus(extra_query, extra_body, extra_headers)
        )


class AsyncProviderOauthAuthorize(AsyncBound):
    """Get the URL that begins a provider's OAuth sign-in."""

    async def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderAuthAuthorization:
        """Get the URL that begins a provider's OAuth sign-in."""
        return await self._requester.call(
            _call(provider_id, method, directory, inputs).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderAuthAuthorization]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(provider_id, method, directory, inputs).plus(extra_query, extra_body, extra_headers)
        )
