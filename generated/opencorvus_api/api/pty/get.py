"""`pty.get`: GET /pty/{ptyID}"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.Pty] = Operation(
    "pty.get",
    "GET",
    "/pty/{ptyID}",
    reply="json",
    decode=lambda value: _models.Pty.from_dict(value),
    default_directory=True,
)


def _call(pty_id: object, directory: object) -> Call[_models.Pty]:
    return Call(OPERATION, path={"ptyID": pty_id}, query={"directory": directory})


class PtyGet(Bound):
    """Look up one terminal's process and state."""

    def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Look up one terminal's process and state."""
        return self._requester.call(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Pty]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncPtyGet(AsyncBound):
    """Look up one terminal's process and state."""

    async def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Look up one terminal's process and state."""
        return await self._requester.call(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Pty]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(pty_id, directory).plus(extra_query, extra_body, extra_headers))
