"""`global.providers.models.refresh`: POST /global/providers/models/refresh"""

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

OPERATION: Operation[_models.ProviderModelsRefreshResult] = Operation(
    "global.providers.models.refresh",
    "POST",
    "/global/providers/models/refresh",
    reply="json",
    decode=lambda value: _models.ProviderModelsRefreshResult.from_dict(value),
)


def _call() -> Call[_models.ProviderModelsRefreshResult]:
    return Call(OPERATION)


class GlobalProvidersModelsRefresh(Bound):
    """Ask the user's providers again which models they have, outside any project."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProviderModelsRefreshResult:
        """Ask the user's providers again which models they have, outside any project."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProviderModelsRefreshResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersModelsRefresh(AsyncBound):
    """Ask the user's providers again which models they have, outside any project."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ProviderModelsRefreshResult:
        """Ask the user's providers again which models they have, outside any project."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ProviderModelsRefreshResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
