"""`experimental.fs.unwatch`: DELETE /api/experimental/fs/watch"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "experimental.fs.unwatch",
    "DELETE",
    "/api/experimental/fs/watch",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(path: object, directory: object) -> Call[None]:
    return Call(OPERATION, query={"location[directory]": directory}, json=_given({"path": path}))


class ExperimentalFsUnwatch(Bound):
    """Stop the events about changes to some files."""

    def __call__(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Stop the events about changes to some files."""
        return self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalFsUnwatch(AsyncBound):
    """Stop the events about changes to some files."""

    async def __call__(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Stop the events about changes to some files."""
        return await self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))
