"""`pty.remove`: DELETE /api/pty/{ptyID}"""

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
    "pty.remove",
    "DELETE",
    "/api/pty/{ptyID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(pty_id: object, directory: object) -> Call[None]:
    return Call(OPERATION, path={"ptyID": pty_id}, query={"location[directory]": directory})


class PtyRemove(Bound):
    """End a terminal and its program."""

    def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """End a terminal and its program."""
        return self._requester.call(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncPtyRemove(AsyncBound):
    """End a terminal and its program."""

    async def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """End a terminal and its program."""
        return await self._requester.call(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))
