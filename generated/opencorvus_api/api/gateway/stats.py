"""`gateway.stats`: GET /gateway/stats"""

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

OPERATION: Operation[_models.GatewayStatsResult] = Operation(
    "gateway.stats",
    "GET",
    "/gateway/stats",
    reply="json",
    decode=lambda value: _models.GatewayStatsResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object, limit: object) -> Call[_models.GatewayStatsResult]:
    return Call(OPERATION, query={"directory": directory, "limit": limit})


class GatewayStats(Bound):
    """Get an overview of the project, its tasks and its chat platforms."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GatewayStatsResult:
        """Get an overview of the project, its tasks and its chat platforms."""
        return self._requester.call(_call(directory, limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GatewayStatsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, limit).plus(extra_query, extra_body, extra_headers))


class AsyncGatewayStats(AsyncBound):
    """Get an overview of the project, its tasks and its chat platforms."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GatewayStatsResult:
        """Get an overview of the project, its tasks and its chat platforms."""
        return await self._requester.call(_call(directory, limit).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GatewayStatsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, limit).plus(extra_query, extra_body, extra_headers))
