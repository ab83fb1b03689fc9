"""`shell.output`: GET /api/shell/{id}/output"""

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

OPERATION: Operation[_models.SessionMessageShellOutput] = Operation(
    "shell.output",
    "GET",
    "/api/shell/{id}/output",
    reply="json",
    decode=lambda value: _models.SessionMessageShellOutput.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(id: object, directory: object, cursor: object, limit: object) -> Call[_models.SessionMessageShellOutput]:
    return Call(OPERATION, path={"id": id}, query={"location[directory]": directory, "cursor": cursor, "limit": limit})


class ShellOutput(Bound):
    """Read a command's output from a position."""

    def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: int | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionMessageShellOutput:
        """Read a command's output from a position."""
        return self._requester.call(_call(id, directory, cursor, limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: int | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionMessageShellOutput]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, directory, cursor, limit).plus(extra_query, extra_body, extra_headers))


class AsyncShellOutput(AsyncBound):
    """Read a command's output from a position."""

    async def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: int | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionMessageShellOutput:
        """Read a command's output from a position."""
        return await self._requester.call(
            _call(id, directory, cursor, limit).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        cursor: int | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionMessageShellOutput]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, directory, cursor, limit).plus(extra_query, extra_body, extra_headers)
        )
