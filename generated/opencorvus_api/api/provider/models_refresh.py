"""`provider.models.refresh`: POST /provider/models/refresh"""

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

OPERATION: Operation[_models.ProviderModelsRefreshResult] = Operation(
    "provider.models.refresh",
    "POST",
    "/provider/models/refresh",
    reply="json",
    decode=lambda value: _models.ProviderModelsRefreshResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ProviderModelsRefreshResult]:
    return Call(OPERATION, query={"directory": directory})


class ProviderModelsRefresh(Bound):
    """Ask the project's providers again which models they have."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderModelsRefreshResult:
        """Ask the project's providers again which models they have."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderModelsRefreshResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncProviderModelsRefresh(AsyncBound):
    """Ask the project's providers again which models they have."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProviderModelsRefreshResult:
        """Ask the project's providers again which models they have."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProviderModelsRefreshResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
