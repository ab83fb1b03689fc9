"""`provider.discover.models`: POST /provider/discover-models"""

from __future__ import annotations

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

OPERATION: Operation[_models.ProviderDiscoverModelsResult] = Operation(
    "provider.discover.models",
    "POST",
    "/provider/discover-models",
    reply="json",
    decode=lambda value: _models.ProviderDiscoverModelsResult.from_dict(value),
    default_directory=True,
)


def _call(
    api: object, directory: object, api_key: object, provider_id: object
) -> Call[_models.ProviderDiscoverModelsResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"api": api, "apiKey": api_key, "providerID": provider_id}),
    )


class ProviderDiscoverModels(Bound):
    """Ask an OpenAI-compatible URL which models it has."""

    def __call__(
        self,
        *,
        api: str,
        directory: str | PathLike[str] | None = None,
        api_key: str | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderDiscoverModelsResult:
        """Ask an OpenAI-compatible URL which models it has."""
        return self._requester.call(
            _call(api, directory, api_key, provider_id).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        api: str,
        directory: str | PathLike[str] | None = None,
        api_key: str | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderDiscoverModelsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(api, directory, api_key, provider_id).plus(extra_query, extra_body, extra_headers)
        )


class AsyncProviderDiscoverModels(AsyncBound):
    """Ask an OpenAI-compatible URL which models it has."""

    async def __call__(
        self,
        *,
        api: str,
        directory: str | PathLike[str] | None = None,
        api_key: str | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderDiscoverModelsResult:
        """Ask an OpenAI-compatible URL which models it has."""
        return await self._requester.call(
            _call(api, directory, api_key, provider_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        api: str,
        directory: str | PathLike[str] | None = None,
        api_key: str | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderDiscoverModelsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(api, directory, api_key, provider_id).plus(extra_query, extra_body, extra_headers)
        )
