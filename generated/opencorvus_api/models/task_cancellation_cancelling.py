from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskCancellationCancelling(Model):
    _wire: ClassVar = {
        "actor": "actor",
        "reason": "reason",
        "request_event_id": "requestEventID",
        "request_id": "requestID",
        "requested_at": "requestedAt",
        "source": "source",
        "status": "status",
        "surface": "surface",
        "message_id": "messageID",
        "mission_id": "missionID",
        "session_id": "sessionID",
        "tool_call_id": "toolCallID",
        "tool_part_id": "toolPartID",
    }

    actor: Literal["user", "control_agent", "mission", "right_sidebar_conversation", "orchestrator"] | str
    reason: str
    request_event_id: str
    request_id: str
    requested_at: int
    source: (
        Literal[
            "task.cancel",
            "task.delete",
            "task.archive",
            "mission.abort",
            "mission.archive",
            "mission.delete",
            "panel.cancel_task",
            "orchestrator.cancel_task",
            "session.delete",
            "project.delete",
        ]
        | str
    )
    status: Literal["cancelling"] = "cancelling"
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
    session_id: str | None = None
    tool_call_id: str | None = None
    tool_part_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskCancellationCancelling")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("actor")
        self.actor = value if type(value) is str else mismatch(value, "TaskCancellationCancelling.actor")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "TaskCancellationCancelling.reason")
        value = data.get("requestEventID")
        self.request_event_id = (
            value if type(value) is str else mismatch(value, "TaskCancellationCancelling.request_event_id")
        )
        value = data.get("requestID")
        self.request_id = value if type(value) is str else mismatch(value, "TaskCancellationCancelling.request_id")
        value = data.get("requestedAt")
        self.requested_at = (
            value if type(value) in NUMBER else mismatch(value, "TaskCancellationCancelling.requested_at")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "TaskCancellationCancelling.source")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "TaskCancellationCancelling.status")
        value = data.get("surface")
        self.surface = value if type(value) is str else mismatch(value, "TaskCancellationCancelling.surface")
        value = data.get("messageID")
        self.message_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskCancellationCancelling.message_id")
        )
        value = data.get("missionID")
        self.mission_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskCancellationCancelling.mission_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskCancellationCancelling.session_id")
        )
        value = data.get("toolCallID")
        self.tool_call_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskCancellationCancelling.tool_call_id")
        )
        value = data.get("toolPartID")
        self.tool_part_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskCancellationCancelling.tool_part_id")
        )
        return self
