from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PanelReply(Model):
    _wire: ClassVar = {
        "control_session_id": "control_session_id",
        "kind": "kind",
        "message_id": "message_id",
        "tool_result_refs": "tool_result_refs",
        "attachments": "attachments",
        "interaction_id": "interaction_id",
        "local_action": "local_action",
        "session_id": "session_id",
        "task_id": "task_id",
    }

    control_session_id: str
    kind: Literal["panel_response", "created", "message", "interaction", "progress", "task_list", "cancelled"] | str
    message_id: str
    tool_result_refs: list[_models.PanelReplyToolResultRef]
    attachments: list[_models.PanelReplyAttachment] | None = None
    interaction_id: str | None = None
    local_action: _models.PanelReplyLocalAction | None = None
    session_id: str | None = None
    task_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PanelReply")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("control_session_id")
        self.control_session_id = value if type(value) is str else mismatch(value, "PanelReply.control_session_id")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "PanelReply.kind")
        value = data.get("message_id")
        self.message_id = value if type(value) is str else mismatch(value, "PanelReply.message_id")
        value = data.get("tool_result_refs")
        self.tool_result_refs = (
            [_models.PanelReplyToolResultRef.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "PanelReply.tool_result_refs")
        )
        value = data.get("attachments")
        self.attachments = (
            [_models.PanelReplyAttachment.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "PanelReply.attachments")
        )
        value = data.get("interaction_id")
        self.interaction_id = (
            value if type(value) is str or value is None else mismatch(value, "PanelReply.interaction_id")
        )
        value = data.get("local_action")
        self.local_action = (
            _unions.panel_reply_local_action(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "PanelReply.local_action")
        )
        value = data.get("session_id")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "PanelReply.session_id")
        value = data.get("task_id")
        self.task_id = value if type(value) is str or value is None else mismatch(value, "PanelReply.task_id")
        return self
