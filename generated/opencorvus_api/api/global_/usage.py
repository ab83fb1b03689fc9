"""`global.usage`: GET /global/usage"""

from __future__ import annotations

from typing import Literal

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.UsageStatistics] = Operation(
    "global.usage",
    "GET",
    "/global/usage",
    reply="json",
    decode=lambda value: _models.UsageStatistics.from_dict(value),
)


def _call(period: object, time_zone: object) -> Call[_models.UsageStatistics]:
    return Call(OPERATION, query={"period": period, "timeZone": time_zone})


class GlobalUsage(Bound):
    """Total the tokens and cost of all projects for a period; may contact providers."""

    def __call__(
        self,
        *,
        period: Literal["day", "week", "month", "year"] | str | None = None,
        time_zone: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.UsageStatistics:
        """Total the tokens and cost of all projects for a period; may contact providers."""
        return self._requester.call(_call(period, time_zone).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        period: Literal["day", "week", "month", "year"] | str | None = None,
        time_zone: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.UsageStatistics]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(period, time_zone).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalUsage(AsyncBound):
    """Total the tokens and cost of all projects for a period; may contact providers."""

    async def __call__(
        self,
        *,
        period: Literal["day", "week", "month", "year"] | str | None = None,
        time_zone: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.UsageStatistics:
        """Total the tokens and cost of all projects for a period; may contact providers."""
        return await self._requester.call(_call(period, time_zone).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        period: Literal["day", "week", "month", "year"] | str | None = None,
        time_zone: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.UsageStatistics]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(period, time_zone).plus(extra_query, extra_body, extra_headers))
