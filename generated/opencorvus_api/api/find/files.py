"""`find.files`: GET /find/file"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[str]] = Operation(
    "find.files",
    "GET",
    "/find/file",
    reply="json",
    decode=lambda value: (
        [item if type(item) is str else mismatch(item, "the reply") for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(query: object, directory: object, dirs: object, type: object, limit: object) -> Call[list[str]]:
    return Call(OPERATION, query={"query": query, "directory": directory, "dirs": dirs, "type": type, "limit": limit})


class FindFiles(Bound):
    """Find paths by name; gives at most 200."""

    def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        dirs: bool | None = None,
        type: Literal["file", "directory"] | str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[str]:
        """Find paths by name; gives at most 200."""
        return self._requester.call(
            _call(query, directory, dirs, type, limit).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        dirs: bool | None = None,
        type: Literal["file", "directory"] | str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[str]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(query, directory, dirs, type, limit).plus(extra_query, extra_body, extra_headers)
        )


class AsyncFindFiles(AsyncBound):
    """Find paths by name; gives at most 200."""

    async def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        dirs: bool | None = None,
        type: Literal["file", "directory"] | str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[str]:
        """Find paths by name; gives at most 200."""
        return await self._requester.call(
            _call(query, directory, dirs, type, limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        dirs: bool | None = None,
        type: Literal["file", "directory"] | str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[str]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(query, directory, dirs, type, limit).plus(extra_query, extra_body, extra_headers)
        )
