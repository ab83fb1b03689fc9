"""`channel.message`: POST /channel/message"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

from ... import models as _models
from ... import unions as _unions
from ...codec import given as _given
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ChannelMessageResult] = Operation(
    "channel.message",
    "POST",
    "/channel/message",
    reply="json",
    decode=lambda value: _unions.channel_message_result(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
    blocking=True,
)


def _call(
    channel: object,
    platform: object,
    request_id: object,
    text: object,
    thread: object,
    directory: object,
    allow_create: object,
    allow_session_mutation: object,
    attachments: object,
    bind: object,
    model: object,
    source: object,
    task_id: object,
    user_id: object,
) -> Call[_models.ChannelMessageResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "channel": channel,
                "platform": platform,
                "request_id": request_id,
                "text": text,
                "thread": thread,
                "allow_create": allow_create,
                "allow_session_mutation": allow_session_mutation,
                "attachments": attachments,
                "bind": bind,
                "model": model,
                "source": source,
                "task_id": task_id,
                "user_id": user_id,
            }
        ),
    )


class ChannelMessage(Bound):
    """Hand the server a message from a chat platform; it may start a task."""

    def __call__(
        self,
        *,
        channel: str,
        platform: Literal[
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
        request_id: str,
        text: str,
        thread: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        allow_session_mutation: bool | None = None,
        attachments: Sequence[_models.ChannelMessageAttachment | Mapping[str, Any]] | None = None,
        bind: bool | None = None,
        model: str | None = None,
        source: str | None = None,
        task_id: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChannelMessageResult:
        """Hand the server a message from a chat platform; it may start a task."""
        return self._requester.call(
            _call(
                channel,
                platform,
                request_id,
                text,
                thread,
                directory,
                allow_create,
                allow_session_mutation,
                attachments,
                bind,
                model,
                source,
                task_id,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        channel: str,
        platform: Literal[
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
        request_id: str,
        text: str,
        thread: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        allow_session_mutation: bool | None = None,
        attachments: Sequence[_models.ChannelMessageAttachment | Mapping[str, Any]] | None = None,
        bind: bool | None = None,
        model: str | None = None,
        source: str | None = None,
        task_id: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChannelMessageResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                channel,
                platform,
                request_id,
                text,
                thread,
                directory,
                allow_create,
                allow_session_mutation,
                attachments,
                bind,
                model,
                source,
                task_id,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )


class AsyncChannelMessage(AsyncBound):
    """Hand the server a message from a chat platform; it may start a task."""

    async def __call__(
        self,
        *,
        channel: str,
        platform: Literal[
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
        request_id: str,
        text: str,
        thread: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        allow_session_mutation: bool | None = None,
        attachments: Sequence[_models.ChannelMessageAttachment | Mapping[str, Any]] | None = None,
        bind: bool | None = None,
        model: str | None = None,
        source: str | None = None,
        task_id: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChannelMessageResult:
        """Hand the server a message from a chat platform; it may start a task."""
        return await self._requester.call(
            _call(
                channel,
                platform,
                request_id,
                text,
                thread,
                directory,
                allow_create,
                allow_session_mutation,
                attachments,
                bind,
                model,
                source,
                task_id,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        channel: str,
        platform: Literal[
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
        request_id: str,
        text: str,
        thread: str,
        directory: str | PathLike[str] | None = None,
        allow_create: bool | None = None,
        allow_session_mutation: bool | None = None,
        attachments: Sequence[_models.ChannelMessageAttachment | Mapping[str, Any]] | None = None,
        bind: bool | None = None,
        model: str | None = None,
        source: str | None = None,
        task_id: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChannelMessageResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                channel,
                platform,
                request_id,
                text,
                thread,
                directory,
                allow_create,
                allow_session_mutation,
                attachments,
                bind,
                model,
                source,
                task_id,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )
