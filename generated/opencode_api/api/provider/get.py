"""`provider.get`: GET /api/provider/{providerID}"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.ProviderInfo] = Operation(
    "provider.get",
    "GET",
    "/api/provider/{providerID}",
    reply="json",
    decode=lambda value: _models.ProviderInfo.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(provider_id: object, directory: object) -> Call[_models.ProviderInfo]:
    return Call(OPERATION, path={"providerID": provider_id}, query={"location[directory]": directory})


class ProviderGet(Bound):
    """Read one model provider. The reply can hold API keys."""

    def __call__(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderInfo:
        """Read one model provider. The reply can hold API keys."""
        return self._requester.call(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncProviderGet(AsyncBound):
    """Read one model provider. The reply can hold API keys."""

    async def __call__(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderInfo:
        """Read one model provider. The reply can hold API keys."""
        return await self._requester.call(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        provider_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(provider_id, directory).plus(extra_query, extra_body, extra_headers))
