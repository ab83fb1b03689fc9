"""`location.get`: GET /api/location"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.LocationPublicInfo] = Operation(
    "location.get",
    "GET",
    "/api/location",
    reply="json",
    decode=lambda value: _models.LocationPublicInfo.from_dict(value),
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(directory: object) -> Call[_models.LocationPublicInfo]:
    return Call(OPERATION, query={"location[directory]": directory})


class LocationGet(Bound):
    """Read which folder and project a directory stands for."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.LocationPublicInfo:
        """Read which folder and project a directory stands for."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.LocationPublicInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncLocationGet(AsyncBound):
    """Read which folder and project a directory stands for."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.LocationPublicInfo:
        """Read which folder and project a directory stands for."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.LocationPublicInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
