"""`provider.account.usage`: GET /provider/{providerID}/account-usage"""

from __future__ import annotations

from os import PathLike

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
    "provider.account.usage",
    "GET",
    "/provider/{providerID}/account-usage",
    reply="json",
    decode=lambda value: (
        _unions.provider_account_usage_response(value) if type(value) is dict else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(provider_id: object, directory: object) -> Call[_models.ProviderAccountUsageResponse]:
    return Call(OPERATION, path={"providerID": provider_id}, query={"directory": directory})


class ProviderAccountUsage(Bound):
    """Ask a provider how much of the account is used."""

    def __call__(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderAccountUsageResponse:
        """Ask a provider how much of the account is used."""
        return self._requester.call(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderAccountUsageResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncProviderAccountUsage(AsyncBound):
    """Ask a provider how much of the account is used."""

    async def __call__(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderAccountUsageResponse:
        """Ask a provider how much of the account is used."""
        return await self._requester.call(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderAccountUsageResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))
