"""`pty.connect`: GET /api/pty/{ptyID}/connect"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
)

OPERATION: Operation[str] = Operation(
    "pty.connect",
    "GET",
    "/api/pty/{ptyID}/connect",
    reply="websocket",
    decode=lambda value: value,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(pty_id: object, directory: object, cursor: object, ticket: object) -> Call[str]:
    return Call(
        OPERATION, path={"ptyID": pty_id}, query={"location[directory]": directory, "cursor": cursor, "ticket": ticket}
    )


class PtyConnect(Bound):
    """Give the address of a terminal's input and output."""

    def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: str | None = None,
        ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> str:
        """Give the address of a terminal's input and output."""
        return self._requester.call(
            _call(pty_id, directory, cursor, ticket).plus(extra_query, extra_body, extra_headers)
        )


class AsyncPtyConnect(AsyncBound):
    """Give the address of a terminal's input and output."""

    async def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: str | None = None,
        ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> str:
        """Give the address of a terminal's input and output."""
        return await self._requester.call(
            _call(pty_id, directory, cursor, ticket).plus(extra_query, extra_body, extra_headers)
        )
