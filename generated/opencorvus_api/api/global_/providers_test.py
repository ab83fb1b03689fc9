"""`global.providers.test`: POST /global/providers/{providerID}/test"""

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

OPERATION: Operation[_models.ProviderTestResult] = Operation(
    "global.providers.test",
    "POST",
    "/global/providers/{providerID}/test",
    reply="json",
    decode=lambda value: _models.ProviderTestResult.from_dict(value),
)


def _call(provider_id: object, model_id: object) -> Call[_models.ProviderTestResult]:
    return Call(OPERATION, path={"providerID": provider_id}, json=_given({"modelID": model_id}))


class GlobalProvidersTest(Bound):
    """Send a provider one small, real request, outside any project."""

    def __call__(
        self,
        provider_id: str,
        *,
        model_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderTestResult:
        """Send a provider one small, real request, outside any project."""
        return self._requester.call(_call(provider_id, model_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        provider_id: str,
        *,
        model_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderTestResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id, model_id).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersTest(AsyncBound):
    """Send a provider one small, real request, outside any project."""

    async def __call__(
        self,
        provider_id: str,
        *,
        model_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderTestResult:
        """Send a provider one small, real request, outside any project."""
        return await self._requester.call(_call(provider_id, model_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        provider_id: str,
        *,
        model_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderTestResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(provider_id, model_id).plus(extra_query, extra_body, extra_headers))
