"""`provider.remove`: DELETE /provider/{providerID}"""

from __future__ import annotations

from os import PathLike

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
    "provider.remove",
    "DELETE",
    "/provider/{providerID}",
    reply="json",
    decode=lambda value: _models.ProviderRemovalReceipt.from_dict(value),
    default_directory=True,
)


def _call(provider_id: object, directory: object) -> Call[_models.ProviderRemovalReceipt]:
    return Call(OPERATION, path={"providerID": provider_id}, query={"directory": directory})


class ProviderRemove(Bound):
    """Take a provider out of the project's config, and forget its key."""

    def __call__(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderRemovalReceipt:
        """Take a provider out of the project's config, and forget its key."""
        return self._requester.call(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderRemovalReceipt]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncProviderRemove(AsyncBound):
    """Take a provider out of the project's config, and forget its key."""

    async def __call__(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderRemovalReceipt:
        """Take a provider out of the project's config, and forget its key."""
        return await self._requester.call(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderRemovalReceipt]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))
