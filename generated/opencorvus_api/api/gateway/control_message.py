"""`gateway.control.message`: POST /gateway/control/message"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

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

OPERATION: Operation[_models.PanelReply] = Operation(
    "gateway.control.message",
    "POST",
    "/gateway/control/message",
    reply="json",
    decode=lambda value: _models.PanelReply.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(
    text: object,
    directory: object,
    allow_create: object,
    attachments: object,
    channel: object,
    model: object,
    request_id: object,
    session_id: object,
    source: object,
    surface: object,
    task_id: object,
    thread: object,
    user_id: object,
) -> Call[_models.PanelReply]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "text": text,
                "allow_create": allow_create,
                "attachments": attachments,
                "channel": channel,
                "model": model,
                "request_id": request_id,
                "sessionID": session_id,
                "source": source,
                "surface": surface,
                "taskID": task_id,
                "thread": thread,
                "user_id": user_id,
            }
        ),
    )


class GatewayControlMessage(Bound):
    """Give the server an instruction in plain language, for a model to act on."""

    def __call__(
        self,
        *,
        text: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        attachments: Sequence[_models.PanelMessageAttachment | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        model: str | None = None,
        request_id: str | None = None,
        session_id: str | None = None,
        source: str | None = None,
        surface: Literal["gateway"] | None = None,
        task_id: str | None = None,
        thread: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PanelReply:
        """Give the server an instruction in plain language, for a model to act on."""
        return self._requester.call(
            _call(
                text,
                directory,
                allow_create,
                attachments,
                channel,
                model,
                request_id,
                session_id,
                source,
                surface,
                task_id,
                thread,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        text: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        attachments: Sequence[_models.PanelMessageAttachment | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        model: str | None = None,
        request_id: str | None = None,
        session_id: str | None = None,
        source: str | None = None,
        surface: Literal["gateway"] | None = None,
        task_id: str | None = None,
        thread: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PanelReply]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                text,
                directory,
                allow_create,
                attachments,
                channel,
                model,
                request_id,
                session_id,
                source,
                surface,
                task_id,
                thread,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )


class AsyncGatewayControlMessage(AsyncBound):
    """Give the server an instruction in plain language, for a model to act on."""

    async def __call__(
        self,
        *,
        text: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        attachments: Sequence[_models.PanelMessageAttachment | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        model: str | None = None,
        request_id: str | None = None,
        session_id: str | None = None,
        source: str | None = None,
        surface: Literal["gateway"] | None = None,
        task_id: str | None = None,
        thread: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PanelReply:
        """Give the server an instruction in plain language, for a model to act on."""
        return await self._requester.call(
            _call(
                text,
                directory,
                allow_create,
                attachments,
                channel,
                model,
                request_id,
                session_id,
                source,
                surface,
                task_id,
                thread,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        text: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        attachments: Sequence[_models.PanelMessageAttachment | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        model: str | None = None,
        request_id: str | None = None,
        session_id: str | None = None,
        source: str | None = None,
        surface: Literal["gateway"] | None = None,
        task_id: str | None = None,
        thread: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PanelReply]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                text,
                directory,
                allow_create,
                attachments,
                channel,
                model,
                request_id,
                session_id,
                source,
                surface,
                task_id,
                thread,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )
