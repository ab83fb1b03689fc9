"""`experimental.persistentPty.create`: POST /api/experimental/session/{sessionID}/terminal"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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

OPERATION: Operation[_models.PersistentPtyInfo] = Operation(
    "experimental.persistentPty.create",
    "POST",
    "/api/experimental/session/{sessionID}/terminal",
    reply="json",
    decode=lambda value: _models.PersistentPtyInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(
    session_id: object, args: object, env: object, title: object, command: object, cwd: object, size: object
) -> Call[_models.PersistentPtyInfo]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given({"args": args, "env": env, "title": title, "command": command, "cwd": cwd, "size": size}),
    )


class ExperimentalPersistentPtyCreate(Bound):
    """Start a terminal that belongs to a session and can outlast the server."""

    def __call__(
        self,
        session_id: str,
        *,
        args: Sequence[str],
        env: Mapping[str, str],
        title: str,
        command: str | None = None,
        cwd: str | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PersistentPtyInfo:
        """Start a terminal that belongs to a session and can outlast the server."""
        return self._requester.call(
            _call(session_id, args, env, title, command, cwd, size).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        args: Sequence[str],
        env: Mapping[str, str],
        title: str,
        command: str | None = None,
        cwd: str | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PersistentPtyInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, args, env, title, command, cwd, size).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalPersistentPtyCreate(AsyncBound):
    """Start a terminal that belongs to a session and can outlast the server."""

    async def __call__(
        self,
        session_id: str,
        *,
        args: Sequence[str],
        env: Mapping[str, str],
        title: str,
        command: str | None = None,
        cwd: str | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PersistentPtyInfo:
        """Start a terminal that belongs to a session and can outlast the server."""
        return await self._requester.call(
            _call(session_id, args, env, title, command, cwd, size).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        args: Sequence[str],
        env: Mapping[str, str],
        title: str,
        command: str | None = None,
        cwd: str | None = None,
        size: _models.PersistentPtyInfoSize | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PersistentPtyInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, args, env, title, command, cwd, size).plus(extra_query, extra_body, extra_headers)
        )
