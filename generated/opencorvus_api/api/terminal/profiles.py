"""`terminal.profiles`: GET /terminal/profiles"""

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

OPERATION: Operation[_models.TerminalProfileList] = Operation(
    "terminal.profiles",
    "GET",
    "/terminal/profiles",
    reply="json",
    decode=lambda value: _models.TerminalProfileList.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.TerminalProfileList]:
    return Call(OPERATION, query={"directory": directory})


class TerminalProfiles(Bound):
    """List the shells that terminal.open can launch."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TerminalProfileList:
        """List the shells that terminal.open can launch."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TerminalProfileList]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncTerminalProfiles(AsyncBound):
    """List the shells that terminal.open can launch."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TerminalProfileList:
        """List the shells that terminal.open can launch."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TerminalProfileList]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
