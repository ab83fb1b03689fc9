"""`shell.get`: GET /api/shell/{id}"""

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

OPERATION: Operation[_models.ShellInfo] = Operation(
    "shell.get",
    "GET",
    "/api/shell/{id}",
    reply="json",
    decode=lambda value: _models.ShellInfo.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(id: object, directory: object) -> Call[_models.ShellInfo]:
    return Call(OPERATION, path={"id": id}, query={"location[directory]": directory})


class ShellGet(Bound):
    """Read the state of a command."""

    def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ShellInfo:
        """Read the state of a command."""
        return self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ShellInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncShellGet(AsyncBound):
    """Read the state of a command."""

    async def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ShellInfo:
        """Read the state of a command."""
        return await self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ShellInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))
