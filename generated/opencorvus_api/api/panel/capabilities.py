"""`panel.capabilities`: GET /panel/capabilities"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.GatewayCapabilitiesResult] = Operation(
    "panel.capabilities",
    "GET",
    "/panel/capabilities",
    reply="json",
    decode=lambda value: _models.GatewayCapabilitiesResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object, surface: object) -> Call[_models.GatewayCapabilitiesResult]:
    return Call(OPERATION, query={"directory": directory, "surface": surface})


class PanelCapabilities(Bound):
    """List the actions that a user interface may ask for, with their inputs."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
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
            "right-sidebar",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GatewayCapabilitiesResult:
        """List the actions that a user interface may ask for, with their inputs."""
        return self._requester.call(_call(directory, surface).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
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
            "right-sidebar",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GatewayCapabilitiesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, surface).plus(extra_query, extra_body, extra_headers))


class AsyncPanelCapabilities(AsyncBound):
    """List the actions that a user interface may ask for, with their inputs."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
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
            "right-sidebar",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GatewayCapabilitiesResult:
        """List the actions that a user interface may ask for, with their inputs."""
        return await self._requester.call(_call(directory, surface).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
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
            "right-sidebar",
        ]
        | str
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GatewayCapabilitiesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, surface).plus(extra_query, extra_body, extra_headers))
