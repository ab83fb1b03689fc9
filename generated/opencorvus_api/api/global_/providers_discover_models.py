"""`global.providers.discover.models`: POST /global/providers/discover-models"""

from __future__ import annotations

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

OPERATION: Operation[_models.ProviderDiscoverModelsResult] = Operation(
    "global.providers.discover.models",
    "POST",
    "/global/providers/discover-models",
    reply="json",
    decode=lambda value: _models.ProviderDiscoverModelsResult.from_dict(value),
)


def _call(api: object, api_key: object, provider_id: object) -> Call[_models.ProviderDiscoverModelsResult]:
    return Call(OPERATION, json=_given({"api": api, "apiKey": api_key, "providerID": provider_id}))


class GlobalProvidersDiscoverModels(Bound):
    """Ask an OpenAI-compatible URL which models it has, outside any project."""

    def __call__(
        self,
        *,
        api: str,
        api_key: str | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderDiscoverModelsResult:
        """Ask an OpenAI-compatible URL which models it has, outside any project."""
        return self._requester.call(_call(api, api_key, provider_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        api: str,
        api_key: str | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderDiscoverModelsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(api, api_key, provider_id).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersDiscoverModels(AsyncBound):
    """Ask an OpenAI-compatible URL which models it has, outside any project."""

    async def __call__(
        self,
        *,
        api: str,
        api_key: str | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderDiscoverModelsResult:
        """Ask an OpenAI-compatible URL which models it has, outside any project."""
        return await self._requester.call(_call(api, api_key, provider_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        api: str,
        api_key: str | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderDiscoverModelsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(api, api_key, provider_id).plus(extra_query, extra_body, extra_headers)
        )
