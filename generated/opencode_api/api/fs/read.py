"""`fs.read`: GET /api/fs/read/{path}"""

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

OPERATION: Operation[bytes] = Operation(
    "fs.read",
    "GET",
    "/api/fs/read/{path}",
    reply="bytes",
    decode=lambda value: value,
    server="opencode2",
    default_directory=True,
    wildcard="path",
    directory_parameter="location[directory]",
)


def _call(path: object, directory: object) -> Call[bytes]:
    return Call(OPERATION, path={"path": path}, query={"location[directory]": directory})


class FsRead(Bound):
    """Download the exact bytes of a file in the project."""

    def __call__(
        self,
        path: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download the exact bytes of a file in the project."""
        return self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        path: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))


class AsyncFsRead(AsyncBound):
    """Download the exact bytes of a file in the project."""

    async def __call__(
        self,
        path: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download the exact bytes of a file in the project."""
        return await self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        path: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))
