"""`config.providers`: GET /config/providers"""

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

OPERATION: Operation[_models.ConfigProvidersResult] = Operation(
    "config.providers",
    "GET",
    "/config/providers",
    reply="json",
    decode=lambda value: _models.ConfigProvidersResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ConfigProvidersResult]:
    return Call(OPERATION, query={"directory": directory})


class ConfigProviders(Bound):
    """List the providers that are set up, and each one's default model."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ConfigProvidersResult:
        """List the providers that are set up, and each one's default model."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ConfigProvidersResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncConfigProviders(AsyncBound):
    """List the providers that are set up, and each one's default model."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ConfigProvidersResult:
        """List the providers that are set up, and each one's default model."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ConfigProvidersResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
