"""`config.get`: GET /api/config"""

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
from ... import unions as _unions

OPERATION: Operation[list[_models.ConfigEntry]] = Operation(
    "config.get",
    "GET",
    "/api/config",
    reply="json",
    decode=lambda value: (
        [_unions.config_entry(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(directory: object) -> Call[list[_models.ConfigEntry]]:
    return Call(OPERATION, query={"location[directory]": directory})


class ConfigGet(Bound):
    """List the settings that apply to this project, source by source."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ConfigEntry]:
        """List the settings that apply to this project, source by source."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ConfigEntry]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncConfigGet(AsyncBound):
    """List the settings that apply to this project, source by source."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ConfigEntry]:
        """List the settings that apply to this project, source by source."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ConfigEntry]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
