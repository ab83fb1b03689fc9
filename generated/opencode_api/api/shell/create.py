"""`shell.create`: POST /api/shell"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from opencorvus_api.codec import given as _given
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
    "shell.create",
    "POST",
    "/api/shell",
    reply="json",
    decode=lambda value: _models.ShellInfo.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(
    command: object, directory: object, cwd: object, metadata: object, timeout: object
) -> Call[_models.ShellInfo]:
    return Call(
        OPERATION,
        query={"location[directory]": directory},
        json=_given({"command": command, "cwd": cwd, "metadata": metadata, "timeout": timeout}),
    )


class ShellCreate(Bound):
    """Start a command in the background."""

    def __call__(
        self,
        *,
        command: str,
        directory: str | PathLike[str] | None = None,
        cwd: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        timeout: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ShellInfo:
        """Start a command in the background."""
        return self._requester.call(
            _call(command, directory, cwd, metadata, timeout).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        command: str,
        directory: str | PathLike[str] | None = None,
        cwd: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        timeout: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ShellInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(command, directory, cwd, metadata, timeout).plus(extra_query, extra_body, extra_headers)
        )


class AsyncShellCreate(AsyncBound):
    """Start a command in the background."""

    async def __call__(
        self,
        *,
        command: str,
        directory: str | PathLike[str] | None = None,
        cwd: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        timeout: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ShellInfo:
        """Start a command in the background."""
        return await self._requester.call(
            _call(command, directory, cwd, metadata, timeout).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        command: str,
        directory: str | PathLike[str] | None = None,
        cwd: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        timeout: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ShellInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(command, directory, cwd, metadata, timeout).plus(extra_query, extra_body, extra_headers)
        )
