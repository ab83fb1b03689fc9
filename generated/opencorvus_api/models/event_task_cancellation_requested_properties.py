from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskCancellationRequestedProperties(Model):
    _wire: ClassVar = {
        "actor": "actor",
        "execution_epoch": "execution_epoch",
        "reason": "reason",
        "summary": "summary",
        "surface": "surface",
        "message_id": "messageID",
        "mission_id": "missionID",
        "tool_call_id": "toolCallID",
        "tool_part_id": "toolPartID",
    }

    actor: Literal["user", "control_agent", "mission", "right_sidebar_conversation", "orchestrator"] | str
    execution_epoch: int
    reason: str
    summary: str
    surface: (
        Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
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
            "orchestrator",
        ]
        | str
    )
    message_id: str | None = None
    mission_id: str | None = None
    tool_call_id: str | None = None
    tool_part_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskCancellationRequestedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("actor")
        self.actor = value if type(value) is str else mismatch(value, "EventTaskCancellationRequestedProperties.actor")
        value = data.get("execution_epoch")
        self.execution_epoch = (
            value
            if type(value) in NUMBER
            else mismatch(value, "EventTaskCancellationRequestedProperties.execution_epoch")
        )
        value = data.get("reason")
        self.reason = (
            value if type(value) is str else mismatch(value, "EventTaskCancellationRequestedProperties.reason")
        )
        value = data.get("summary")
        self.summary = (
            value if type(value) is str else mismatch(value, "EventTaskCancellationRequestedProperties.summary")
        )
        value = data.get("surface")
        self.surface = (
            value if type(value) is str else mismatch(value, "EventTaskCancellationRequestedProperties.surface")
        )
        value = data.get("messageID")
        self.message_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventTaskCancellationRequestedProperties.message_id")
        )
        value = data.get("missionID")
        self.mission_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventTaskCancellationRequestedProperties.mission_id")
        )
        value = data.get("toolCallID")
        self.tool_call_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventTaskCancellationRequestedProperties.tool_call_id")
        )
        value = data.get("toolPartID")
        self.tool_part_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventTaskCancellationRequestedProperties.tool_part_id")
        )
        return self
