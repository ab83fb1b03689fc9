"""`global.providers.account.usage`: GET /global/providers/{providerID}/account-usage"""

from __future__ import annotations

from ... import models as _models
from ... import unions as _unions
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ProviderAccountUsageResponse] = Operation(
    "global.providers.account.usage",
    "GET",
    "/global/providers/{providerID}/account-usage",
    reply="json",
    decode=lambda value: (
        _unions.provider_account_usage_response(value) if type(value) is dict else mismatch(value, "the reply")
    ),
)


def _call(provider_id: object) -> Call[_models.ProviderAccountUsageResponse]:
    return Call(OPERATION, path={"providerID": provider_id})


class GlobalProvidersAccountUsage(Bound):
    """Ask a provider how much of the account is used, outside any project."""

    def __call__(
        self, provider_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProviderAccountUsageResponse:
        """Ask a provider how much of the account is used, outside any project."""
        return self._requester.call(_call(provider_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, provider_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProviderAccountUsageResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersAccountUsage(AsyncBound):
    """Ask a provider how much of the account is used, outside any project."""

    async def __call__(
        self, provider_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProviderAccountUsageResponse:
        """Ask a provider how much of the account is used, outside any project."""
        return await self._requester.call(_call(provider_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, provider_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProviderAccountUsageResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(provider_id).plus(extra_query, extra_body, extra_headers))
