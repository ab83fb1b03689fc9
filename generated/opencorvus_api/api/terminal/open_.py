"""`terminal.open`: POST /terminal/open"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.OkResult] = Operation(
    "terminal.open",
    "POST",
    "/terminal/open",
    reply="json",
    decode=lambda value: _models.OkResult.from_dict(value),
    default_directory=True,
)


def _call(cwd: object, directory: object, profile_id: object) -> Call[_models.OkResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"cwd": cwd, "profileID": profile_id}))


class TerminalOpen(Bound):
    """Launch a terminal window on the server's desktop."""

    def __call__(
        self,
        *,
        cwd: str,
        directory: str | PathLike[str] | None = None,
        profile_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.OkResult:
        """Launch a terminal window on the server's desktop."""
        return self._requester.call(_call(cwd, directory, profile_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        cwd: str,
        directory: str | PathLike[str] | None = None,
        profile_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.OkResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(cwd, directory, profile_id).plus(extra_query, extra_body, extra_headers))


class AsyncTerminalOpen(AsyncBound):
    """Launch a terminal window on the server's desktop."""

    async def __call__(
        self,
        *,
        cwd: str,
        directory: str | PathLike[str] | None = None,
        profile_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.OkResult:
        """Launch a terminal window on the server's desktop."""
        return await self._requester.call(
            _call(cwd, directory, profile_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        cwd: str,
        directory: str | PathLike[str] | None = None,
        profile_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.OkResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(cwd, directory, profile_id).plus(extra_query, extra_body, extra_headers)
        )
