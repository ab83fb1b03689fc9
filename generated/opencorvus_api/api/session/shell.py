"""`session.shell`: POST /session/{sessionID}/shell"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.AssistantReply] = Operation(
    "session.shell",
    "POST",
    "/session/{sessionID}/shell",
    reply="json",
    decode=lambda value: _models.AssistantReply.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(
    session_id: object, agent: object, command: object, directory: object, message_id: object, model: object
) -> Call[_models.AssistantReply]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given({"agent": agent, "command": command, "messageID": message_id, "model": model}),
    )


class SessionShell(Bound):
    """Run a shell command on the server and record it in a session; blocks until done."""

    def __call__(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AssistantReply:
        """Run a shell command on the server and record it in a session; blocks until done."""
        return self._requester.call(
            _call(session_id, agent, command, directory, message_id, model).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AssistantReply]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, agent, command, directory, message_id, model).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionShell(AsyncBound):
    """Run a shell command on the server and record it in a session; blocks until done."""

    async def __call__(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AssistantReply:
        """Run a shell command on the server and record it in a session; blocks until done."""
        return await self._requester.call(
            _call(session_id, agent, command, directory, message_id, model).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        message_id: str | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AssistantReply]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, agent, command, directory, message_id, model).plus(extra_query, extra_body, extra_headers)
        )
