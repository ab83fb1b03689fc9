"""`gateway.capabilities`: GET /gateway/capabilities"""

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

OPERATION: Operation[_models.GatewayCapabilitiesResult] = Operation(
    "gateway.capabilities",
    "GET",
    "/gateway/capabilities",
    reply="json",
    decode=lambda value: _models.GatewayCapabilitiesResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.GatewayCapabilitiesResult]:
    return Call(OPERATION, query={"directory": directory})


class GatewayCapabilities(Bound):
    """List the actions that gateway.control.action accepts."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GatewayCapabilitiesResult:
        """List the actions that gateway.control.action accepts."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GatewayCapabilitiesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncGatewayCapabilities(AsyncBound):
    """List the actions that gateway.control.action accepts."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GatewayCapabilitiesResult:
        """List the actions that gateway.control.action accepts."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GatewayCapabilitiesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
