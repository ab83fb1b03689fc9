"""`session.list`: GET /session"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.Session]] = Operation(
    "session.list",
    "GET",
    "/session",
    reply="json",
    decode=lambda value: (
        [_models.Session.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(
    directory: object, roots: object, start: object, search: object, limit: object
) -> Call[list[_models.Session]]:
    return Call(
        OPERATION, query={"directory": directory, "roots": roots, "start": start, "search": search, "limit": limit}
    )


class SessionList(Bound):
    """List the project's newest sessions, at most 200; session.list_global can page."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        search: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Session]:
        """List the project's newest sessions, at most 200; session.list_global can page."""
        return self._requester.call(
            _call(directory, roots, start, search, limit).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        search: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Session]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, roots, start, search, limit).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionList(AsyncBound):
    """List the project's newest sessions, at most 200; session.list_global can page."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        search: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Session]:
        """List the project's newest sessions, at most 200; session.list_global can page."""
        return await self._requester.call(
            _call(directory, roots, start, search, limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        roots: bool | None = None,
        start: float | None = None,
        search: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Session]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, roots, start, search, limit).plus(extra_query, extra_body, extra_headers)
        )
