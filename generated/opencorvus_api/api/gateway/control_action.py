"""`gateway.control.action`: POST /gateway/control/action"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.GatewayControlActionResult] = Operation(
    "gateway.control.action",
    "POST",
    "/gateway/control/action",
    reply="json",
    decode=lambda value: _models.GatewayControlActionResult.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(body: object, directory: object) -> Call[_models.GatewayControlActionResult]:
    return Call(OPERATION, query={"directory": directory}, json=body)


class GatewayControlAction(Bound):
    """Carry out one gateway action directly, with no model involved."""

    def __call__(
        self,
        *,
        body: _models.ControlAction | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GatewayControlActionResult:
        """Carry out one gateway action directly, with no model involved."""
        return self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        body: _models.ControlAction | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GatewayControlActionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))


class AsyncGatewayControlAction(AsyncBound):
    """Carry out one gateway action directly, with no model involved."""

    async def __call__(
        self,
        *,
        body: _models.ControlAction | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GatewayControlActionResult:
        """Carry out one gateway action directly, with no model involved."""
        return await self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        body: _models.ControlAction | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GatewayControlActionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))
