"""`pty.remove`: DELETE /pty/{ptyID}"""

from __future__ import annotations

from os import PathLike

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "pty.remove",
    "DELETE",
    "/pty/{ptyID}",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(pty_id: object, directory: object) -> Call[bool]:
    return Call(OPERATION, path={"ptyID": pty_id}, query={"directory": directory})


class PtyRemove(Bound):
    """Close a terminal and end its process."""

    def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Close a terminal and end its process."""
        return self._requester.call(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncPtyRemove(AsyncBound):
    """Close a terminal and end its process."""

    async def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Close a terminal and end its process."""
        return await self._requester.call(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))
