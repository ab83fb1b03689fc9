"""`config.get`: GET /config"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.Config] = Operation(
    "config.get",
    "GET",
    "/config",
    reply="json",
    decode=lambda value: _models.Config.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.Config]:
    return Call(OPERATION, query={"directory": directory})


class ConfigGet(Bound):
    """Read the settings in force for the project; API keys come back unmasked."""

    def __call__(self, *, directory: str | PathLike[str] | None = None) -> _models.Config:
        """Read the settings in force for the project; API keys come back unmasked."""
        return self._requester.call(_call(directory))

    def with_response(self, *, directory: str | PathLike[str] | None = None) -> Response[_models.Config]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory))


class AsyncConfigGet(AsyncBound):
    """Read the settings in force for the project; API keys come back unmasked."""

    async def __call__(self, *, directory: str | PathLike[str] | None = None) -> _models.Config:
        """Read the settings in force for the project; API keys come back unmasked."""
        return await self._requester.call(_call(directory))

    async def with_response(self, *, directory: str | PathLike[str] | None = None) -> Response[_models.Config]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory))
