"""`fs.find`: GET /api/fs/find"""

from __future__ import annotations

from os import PathLike
from typing import Literal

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

OPERATION: Operation[list[_models.FileSystemEntry]] = Operation(
    "fs.find",
    "GET",
    "/api/fs/find",
    reply="json",
    decode=lambda value: (
        [_models.FileSystemEntry.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(query: object, directory: object, type: object, limit: object) -> Call[list[_models.FileSystemEntry]]:
    return Call(OPERATION, query={"query": query, "location[directory]": directory, "type": type, "limit": limit})


class FsFind(Bound):
    """Find the project's files and folders by name."""

    def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        type: Literal["file", "directory"] | str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.FileSystemEntry]:
        """Find the project's files and folders by name."""
        return self._requester.call(_call(query, directory, type, limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        type: Literal["file", "directory"] | str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.FileSystemEntry]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(query, directory, type, limit).plus(extra_query, extra_body, extra_headers)
        )


class AsyncFsFind(AsyncBound):
    """Find the project's files and folders by name."""

    async def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        type: Literal["file", "directory"] | str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.FileSystemEntry]:
        """Find the project's files and folders by name."""
        return await self._requester.call(
            _call(query, directory, type, limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        type: Literal["file", "directory"] | str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.FileSystemEntry]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(query, directory, type, limit).plus(extra_query, extra_body, extra_headers)
        )
