"""`global.config.get`: GET /global/config"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.Config] = Operation(
    "global.config.get",
    "GET",
    "/global/config",
    reply="json",
    decode=lambda value: _models.Config.from_dict(value),
)


def _call() -> Call[_models.Config]:
    return Call(OPERATION)


class GlobalConfigGet(Bound):
    """Read the user's settings, which all projects share."""

    def __call__(self) -> _models.Config:
        """Read the user's settings, which all projects share."""
        return self._requester.call(_call())

    def with_response(self) -> Response[_models.Config]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncGlobalConfigGet(AsyncBound):
    """Read the user's settings, which all projects share."""

    async def __call__(self) -> _models.Config:
        """Read the user's settings, which all projects share."""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[_models.Config]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
