"""`vcs.base`: GET /api/vcs/base"""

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

OPERATION: Operation[_models.VcsBase | None] = Operation(
    "vcs.base",
    "GET",
    "/api/vcs/base",
    reply="json",
    decode=lambda value: (
        _models.VcsBase.from_dict(value)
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


def _call(directory: object) -> Call[_models.VcsBase | None]:
    return Call(OPERATION, query={"location[directory]": directory})


class VcsBase(Bound):
    """Find the branch against which this one would be reviewed."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsBase | None:
        """Find the branch against which this one would be reviewed."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsBase | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncVcsBase(AsyncBound):
    """Find the branch against which this one would be reviewed."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsBase | None:
        """Find the branch against which this one would be reviewed."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsBase | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
