"""`experimental.fs.write`: POST /api/experimental/fs/write"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Content,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.FileSystemWrite] = Operation(
    "experimental.fs.write",
    "POST",
    "/api/experimental/fs/write",
    reply="json",
    decode=lambda value: _models.FileSystemWrite.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(path: object, body: Content, directory: object, content_type: object) -> Call[_models.FileSystemWrite]:
    return Call(
        OPERATION,
        query={"path": path, "location[directory]": directory},
        headers={"Content-Type": content_type},
        content=body,
    )


class ExperimentalFsWrite(Bound):
    """Upload bytes to a file on the server, which may lie outside the project."""

    def __call__(
        self,
        *,
        path: str,
        body: Content,
        directory: str | PathLike[str] | None = None,
        content_type: str = "application/octet-stream",
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileSystemWrite:
        """Upload bytes to a file on the server, which may lie outside the project."""
        return self._requester.call(
            _call(path, body, directory, content_type).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        path: str,
        body: Content,
        directory: str | PathLike[str] | None = None,
        content_type: str = "application/octet-stream",
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileSystemWrite]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(path, body, directory, content_type).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalFsWrite(AsyncBound):
    """Upload bytes to a file on the server, which may lie outside the project."""

    async def __call__(
        self,
        *,
        path: str,
        body: Content,
        directory: str | PathLike[str] | None = None,
        content_type: str = "application/octet-stream",
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileSystemWrite:
        """Upload bytes to a file on the server, which may lie outside the project."""
        return await self._requester.call(
            _call(path, body, directory, content_type).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        path: str,
        body: Content,
        directory: str | PathLike[str] | None = None,
        content_type: str = "application/octet-stream",
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileSystemWrite]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(path, body, directory, content_type).plus(extra_query, extra_body, extra_headers)
        )
