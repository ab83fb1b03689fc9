"""`session.prompt`: POST /session/{sessionID}/message"""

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
    "session.prompt",
    "POST",
    "/session/{sessionID}/message",
    reply="json",
    decode=lambda value: _models.AssistantReply.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(
    session_id: object,
    parts: object,
    directory: object,
    agent: object,
    format: object,
    message_id: object,
    model: object,
    variant: object,
) -> Call[_models.AssistantReply]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given(
            {
                "parts": parts,
                "agent": agent,
                "format": format,
                "messageID": message_id,
                "model": model,
                "variant": variant,
            }
        ),
    )


class SessionPrompt(Bound):
    """Send a prompt; blocks until the turn ends, and returns only its last message."""

    def __call__(
        self,
        session_id: str,
        *,
        parts: Sequence[_models.PartInput | Mapping[str, Any]],
        directory: str | PathLike[str] | None = None,
        agent: str | None = None,
        format: _models.OutputFormat | Mapping[str, Any] | None = None,
        message_id: str | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
        variant: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AssistantReply:
        """Send a prompt; blocks until the turn ends, and returns only its last message."""
        return self._requester.call(
            _call(session_id, parts, directory, agent, format, message_id, model, variant).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        session_id: str,
        *,
        parts: Sequence[_models.PartInput | Mapping[str, Any]],
        directory: str | PathLike[str] | None = None,
        agent: str | None = None,
        format: _models.OutputFormat | Mapping[str, Any] | None = None,
        message_id: str | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
        variant: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AssistantReply]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, parts, directory, agent, format, message_id, model, variant).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncSessionPrompt(AsyncBound):
    """Send a prompt; blocks until the turn ends, and returns only its last message."""

    async def __call__(
        self,
        session_id: str,
        *,
        parts: Sequence[_models.PartInput | Mapping[str, Any]],
        directory: str | PathLike[str] | None = None,
        agent: str | None = None,
        format: _models.OutputFormat | Mapping[str, Any] | None = None,
        message_id: str | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
        variant: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AssistantReply:
        """Send a prompt; blocks until the turn ends, and returns only its last message."""
        return await self._requester.call(
            _call(session_id, parts, directory, agent, format, message_id, model, variant).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        session_id: str,
        *,
        parts: Sequence[_models.PartInput | Mapping[str, Any]],
        directory: str | PathLike[str] | None = None,
        agent: str | None = None,
        format: _models.OutputFormat | Mapping[str, Any] | None = None,
        message_id: str | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
        variant: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AssistantReply]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, parts, directory, agent, format, message_id, model, variant).plus(
                extra_query, extra_body, extra_headers
            )
        )
