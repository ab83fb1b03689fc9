"""`experimental.usage.limits`: GET /api/experimental/usage/limits"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.UsageLimitsInfo | None] = Operation(
    "experimental.usage.limits",
    "GET",
    "/api/experimental/usage/limits",
    reply="json",
    decode=lambda value: (
        _models.UsageLimitsInfo.from_dict(value)
        if type(value) is dict
        else value
        if value is None
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(directory: object) -> Call[_models.UsageLimitsInfo | None]:
    return Call(OPERATION, query={"location[directory]": directory})


class ExperimentalUsageLimits(Bound):
    """Read the quotas and budgets that providers report."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.UsageLimitsInfo | None:
        """Read the quotas and budgets that providers report."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.UsageLimitsInfo | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalUsageLimits(AsyncBound):
    """Read the quotas and budgets that providers report."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.UsageLimitsInfo | None:
        """Read the quotas and budgets that providers report."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.UsageLimitsInfo | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
