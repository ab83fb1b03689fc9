"""`pty.get`: GET /api/pty/{ptyID}"""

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

from ... import models as _models

OPERATION: Operation[_models.Pty] = Operation(
    "pty.get",
    "GET",
    "/api/pty/{ptyID}",
    reply="json",
    decode=lambda value: _models.Pty.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(pty_id: object, directory: object) -> Call[_models.Pty]:
    return Call(OPERATION, path={"ptyID": pty_id}, query={"location[directory]": directory})


class PtyGet(Bound):
    """Read the state of a terminal."""

    def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Read the state of a terminal."""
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
    """Read the state of a terminal."""

    async def __call__(
        self,
        pty_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Read the state of a terminal."""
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
