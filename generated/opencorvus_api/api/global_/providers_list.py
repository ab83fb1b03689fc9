"""`global.providers.list`: GET /global/providers"""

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

OPERATION: Operation[_models.GlobalProvidersListResult] = Operation(
    "global.providers.list",
    "GET",
    "/global/providers",
    reply="json",
    decode=lambda value: _models.GlobalProvidersListResult.from_dict(value),
)


def _call() -> Call[_models.GlobalProvidersListResult]:
    return Call(OPERATION)


class GlobalProvidersList(Bound):
    """List providers and their models, outside any project."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.GlobalProvidersListResult:
        """List providers and their models, outside any project."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.GlobalProvidersListResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersList(AsyncBound):
    """List providers and their models, outside any project."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.GlobalProvidersListResult:
        """List providers and their models, outside any project."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.GlobalProvidersListResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
