from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayCapabilitiesResult(Model):
    _wire: ClassVar = {"actions": "actions", "surface": "surface"}

    actions: list[_models.GatewayCapabilitiesAction]
    surface: (
        Literal[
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
    )

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayCapabilitiesResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("actions")
        self.actions = (
            [_models.GatewayCapabilitiesAction.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GatewayCapabilitiesResult.actions")
        )
        value = data.get("surface")
        self.surface = value if type(value) is str else mismatch(value, "GatewayCapabilitiesResult.surface")
        return self
