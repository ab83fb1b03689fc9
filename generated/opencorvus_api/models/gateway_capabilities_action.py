from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayCapabilitiesAction(Model):
    _wire: ClassVar = {
        "action": "action",
        "description": "description",
        "kind": "kind",
        "local_only": "local_only",
        "schema": "schema",
        "surfaces": "surfaces",
        "local_action_surfaces": "local_action_surfaces",
        "local_action_types": "local_action_types",
    }

    action: str
    description: str
    kind: Literal["query", "mutation"] | str
    local_only: bool
    schema: dict[str, Any]
    surfaces: list[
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
    ]
    local_action_surfaces: (
        list[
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
        ]
        | None
    ) = None
    local_action_types: list[Literal["select_task", "select_session", "invalidate_session"] | str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayCapabilitiesAction")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = value if type(value) is str else mismatch(value, "GatewayCapabilitiesAction.action")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "GatewayCapabilitiesAction.description")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "GatewayCapabilitiesAction.kind")
        value = data.get("local_only")
        self.local_only = value if type(value) is bool else mismatch(value, "GatewayCapabilitiesAction.local_only")
        value = data.get("schema")
        self.schema = value if type(value) is dict else mismatch(value, "GatewayCapabilitiesAction.schema")
        value = data.get("surfaces")
        self.surfaces = (
            [item if type(item) is str else mismatch(item, "GatewayCapabilitiesAction.surfaces") for item in value]
            if type(value) is list
            else mismatch(value, "GatewayCapabilitiesAction.surfaces")
        )
        value = data.get("local_action_surfaces")
        self.local_action_surfaces = (
            [
                item if type(item) is str else mismatch(item, "GatewayCapabilitiesAction.local_action_surfaces")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "GatewayCapabilitiesAction.local_action_surfaces")
        )
        value = data.get("local_action_types")
        self.local_action_types = (
            [
                item if type(item) is str else mismatch(item, "GatewayCapabilitiesAction.local_action_types")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "GatewayCapabilitiesAction.local_action_types")
        )
        return self
