"""`coding.cli.profiles`: GET /coding/cli/profiles"""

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

OPERATION: Operation[_models.CodingCliProfileList] = Operation(
    "coding.cli.profiles",
    "GET",
    "/coding/cli/profiles",
    reply="json",
    decode=lambda value: _models.CodingCliProfileList.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.CodingCliProfileList]:
    return Call(OPERATION, query={"directory": directory})


class CodingCliProfiles(Bound):
    """List the coding CLIs found on the server's machine."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CodingCliProfileList:
        """List the coding CLIs found on the server's machine."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CodingCliProfileList]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncCodingCliProfiles(AsyncBound):
    """List the coding CLIs found on the server's machine."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CodingCliProfileList:
        """List the coding CLIs found on the server's machine."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CodingCliProfileList]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
