"""`global.providers.remove`: DELETE /global/providers/{providerID}"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ProviderRemovalReceipt] = Operation(
    "global.providers.remove",
    "DELETE",
    "/global/providers/{providerID}",
    reply="json",
    decode=lambda value: _models.ProviderRemovalReceipt.from_dict(value),
)


def _call(provider_id: object) -> Call[_models.ProviderRemovalReceipt]:
    return Call(OPERATION, path={"providerID": provider_id})


class GlobalProvidersRemove(Bound):
    """Take a provider out of the user's settings, and forget its key."""

    def __call__(
        self, provider_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProviderRemovalReceipt:
        """Take a provider out of the user's settings, and forget its key."""
        return self._requester.call(_call(provider_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, provider_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProviderRemovalReceipt]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersRemove(AsyncBound):
    """Take a provider out of the user's settings, and forget its key."""

    async def __call__(
        self, provider_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProviderRemovalReceipt:
        """Take a provider out of the user's settings, and forget its key."""
        return await self._requester.call(_call(provider_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, provider_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProviderRemovalReceipt]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(provider_id).plus(extra_query, extra_body, extra_headers))
