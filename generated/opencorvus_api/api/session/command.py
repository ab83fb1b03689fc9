"""`session.command`: POST /session/{sessionID}/command"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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
    "session.command",
    "POST",
    "/session/{sessionID}/command",
    reply="json",
    decode=lambda value: _models.AssistantReply.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(
    session_id: object,
    arguments: object,
    command: object,
    directory: object,
    agent: object,
    message_id: object,
    model: object,
    parts: object,
    variant: object,
) -> Call[_models.AssistantReply]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given(
            {
                "arguments": arguments,
                "command": command,
                "agent": agent,
                "messageID": message_id,
                "model": model,
                "parts": parts,
                "variant": variant,
            }
        ),
    )


class SessionCommand(Bound):
    """Run a slash command; blocks, and runs shell snippets found in the arguments."""

    def __call__(
        self,
        session_id: str,
        *,
        arguments: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        agent: str | None = None,
        message_id: str | None = None,
        model: str | None = None,
        parts: Sequence[_models.FilePartInput | Mapping[str, Any]] | None = None,
        variant: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AssistantReply:
        """Run a slash command; blocks, and runs shell snippets found in the arguments."""
        return self._requester.call(
            _call(session_id, arguments, command, directory, agent, message_id, model, parts, variant).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        session_id: str,
        *,
        arguments: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        agent: str | None = None,
        message_id: str | None = None,
        model: str | None = None,
        parts: Sequence[_models.FilePartInput | Mapping[str, Any]] | None = None,
        variant: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AssistantReply]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, arguments, command, directory, agent, message_id, model, parts, variant).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncSessionCommand(AsyncBound):
    """Run a slash command; blocks, and runs shell snippets found in the arguments."""

    async def __call__(
        self,
        session_id: str,
        *,
        arguments: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        agent: str | None = None,
        message_id: str | None = None,
        model: str | None = None,
        parts: Sequence[_models.FilePartInput | Mapping[str, Any]] | None = None,
        variant: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AssistantReply:
        """Run a slash command; blocks, and runs shell snippets found in the arguments."""
        return await self._requester.call(
            _call(session_id, arguments, command, directory, agent, message_id, model, parts, variant).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        session_id: str,
        *,
        arguments: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        agent: str | None = None,
        message_id: str | None = None,
        model: str | None = None,
        parts: Sequence[_models.FilePartInput | Mapping[str, Any]] | None = None,
        variant: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AssistantReply]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, arguments, command, directory, agent, message_id, model, parts, variant).plus(
                extra_query, extra_body, extra_headers
            )
        )
