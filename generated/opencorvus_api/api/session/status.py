"""`session.status`: GET /session/status"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ... import unions as _unions
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[dict[str, _models.SessionStatus]] = Operation(
    "session.status",
    "GET",
    "/session/status",
    reply="json",
    decode=lambda value: (
        {key: _unions.session_status(item) for key, item in value.items()}
        if type(value) is dict
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(directory: object) -> Call[dict[str, _models.SessionStatus]]:
    return Call(OPERATION, query={"directory": directory})


class SessionStatus(Bound):
    """Show which sessions are at work."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> dict[str, _models.SessionStatus]:
        """Show which sessions are at work."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[dict[str, _models.SessionStatus]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncSessionStatus(AsyncBound):
    """Show which sessions are at work."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> dict[str, _models.SessionStatus]:
        """Show which sessions are at work."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[dict[str, _models.SessionStatus]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
