"""`global.providers.refresh`: POST /global/providers/refresh"""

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

OPERATION: Operation[_models.ProviderRefreshResult] = Operation(
    "global.providers.refresh",
    "POST",
    "/global/providers/refresh",
    reply="json",
    decode=lambda value: _models.ProviderRefreshResult.from_dict(value),
)


def _call() -> Call[_models.ProviderRefreshResult]:
    return Call(OPERATION)


class GlobalProvidersRefresh(Bound):
    """Download the catalog of providers again, outside any project."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProviderRefreshResult:
        """Download the catalog of providers again, outside any project."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProviderRefreshResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersRefresh(AsyncBound):
    """Download the catalog of providers again, outside any project."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProviderRefreshResult:
        """Download the catalog of providers again, outside any project."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProviderRefreshResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
