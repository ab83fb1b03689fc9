"""`panel.message.stream`: POST /panel/message/stream"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Unpack

from ... import models as _models
from ... import unions as _unions
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    AsyncEventStream,
    Bound,
    Call,
    EventStream,
    Extra,
    Operation,
    StreamOptions,
)

OPERATION: Operation[_models.PanelMessageStreamEvent] = Operation(
    "panel.message.stream",
    "POST",
    "/panel/message/stream",
    reply="stream",
    decode=lambda value: _unions.panel_message_stream_event(value),
    default_directory=True,
)


def _call(
    surface: object,
    text: object,
    directory: object,
    allow_create: object,
    attachments: object,
    channel: object,
    model: object,
    request_id: object,
    session_id: object,
    source: object,
    task_id: object,
    thread: object,
    user_id: object,
) -> Call[_models.PanelMessageStreamEvent]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "surface": surface,
                "text": text,
                "allow_create": allow_create,
                "attachments": attachments,
                "channel": channel,
                "model": model,
                "request_id": request_id,
                "sessionID": session_id,
                "source": source,
                "taskID": task_id,
                "thread": thread,
                "user_id": user_id,
            }
        ),
    )


class PanelMessageStream(Bound):
    """Give the control agent an instruction, and stream its progress."""

    def __call__(
        self,
        *,
        surface: Literal[
            "panel",
            "gateway",
            "slack",
            "telegram",
            "discord",
            "feishu",
            "whatsapp",
            "googlechat",
            "msteams",
            "line",
            "matrix",
            "mattermost",
            "signal",
            "wecom",
            "dingtalk",
            "clickclack",
            "imessage",
            "irc",
            "nextcloud-talk",
            "nostr",
            "qqbot",
            "raft",
            "reef",
            "sms",
            "synology-chat",
            "tlon",
            "twitch",
            "zalo",
            "zalouser",
        ]
        | str,
        text: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        attachments: Sequence[_models.PanelMessageAttachment | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        model: str | None = None,
        request_id: str | None = None,
        session_id: str | None = None,
        source: str | None = None,
        task_id: str | None = None,
        thread: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.PanelMessageStreamEvent]:
        """Give the control agent an instruction, and stream its progress."""
        return self._requester.stream(
            _call(
                surface,
                text,
                directory,
                allow_create,
                attachments,
                channel,
                model,
                request_id,
                session_id,
                source,
                task_id,
                thread,
                user_id,
            ).plus(extra_query, extra_body, extra_headers),
            options,
        )


class AsyncPanelMessageStream(AsyncBound):
    """Give the control agent an instruction, and stream its progress."""

    def __call__(
        self,
        *,
        surface: Literal[
            "panel",
            "gateway",
            "slack",
            "telegram",
            "discord",
            "feishu",
            "whatsapp",
            "googlechat",
            "msteams",
            "line",
            "matrix",
            "mattermost",
            "signal",
            "wecom",
            "dingtalk",
            "clickclack",
            "imessage",
            "irc",
            "nextcloud-talk",
            "nostr",
            "qqbot",
            "raft",
            "reef",
            "sms",
            "synology-chat",
            "tlon",
            "twitch",
            "zalo",
            "zalouser",
        ]
        | str,
        text: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        attachments: Sequence[_models.PanelMessageAttachment | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        model: str | None = None,
        request_id: str | None = None,
        session_id: str | None = None,
        source: str | None = None,
        task_id: str | None = None,
        thread: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.PanelMessageStreamEvent]:
        """Give the control agent an instruction, and stream its progress."""
        return self._requester.stream(
            _call(
                surface,
                text,
                directory,
                allow_create,
                attachments,
                channel,
                model,
                request_id,
                session_id,
                source,
                task_id,
                thread,
                user_id,
            ).plus(extra_query, extra_body, extra_headers),
            options,
        )
