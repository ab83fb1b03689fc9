"""`shell.remove`: DELETE /api/shell/{id}"""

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

OPERATION: Operation[None] = Operation(
    "shell.remove",
    "DELETE",
    "/api/shell/{id}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(id: object, directory: object) -> Call[None]:
    return Call(OPERATION, path={"id": id}, query={"location[directory]": directory})


class ShellRemove(Bound):
    """End a command, and drop its output."""

    def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """End a command, and drop its output."""
        return self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncShellRemove(AsyncBound):
    """End a command, and drop its output."""

    async def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """End a command, and drop its output."""
        return await self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))
