"""`pty.create`: POST /api/pty"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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

from ... import models as _models

OPERATION: Operation[_models.Pty] = Operation(
    "pty.create",
    "POST",
    "/api/pty",
    reply="json",
    decode=lambda value: _models.Pty.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(
    directory: object, args: object, command: object, cwd: object, env: object, title: object
) -> Call[_models.Pty]:
    return Call(
        OPERATION,
        query={"location[directory]": directory},
        json=_given({"args": args, "command": command, "cwd": cwd, "env": env, "title": title}),
    )


class PtyCreate(Bound):
    """Start a program in a new terminal."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        args: Sequence[str] | None = None,
        command: str | None = None,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Start a program in a new terminal."""
        return self._requester.call(
            _call(directory, args, command, cwd, env, title).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        args: Sequence[str] | None = None,
        command: str | None = None,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Pty]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, args, command, cwd, env, title).plus(extra_query, extra_body, extra_headers)
        )


class AsyncPtyCreate(AsyncBound):
    """Start a program in a new terminal."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        args: Sequence[str] | None = None,
        command: str | None = None,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Pty:
        """Start a program in a new terminal."""
        return await self._requester.call(
            _call(directory, args, command, cwd, env, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        args: Sequence[str] | None = None,
        command: str | None = None,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Pty]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, args, command, cwd, env, title).plus(extra_query, extra_body, extra_headers)
        )
