from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConversationMessage(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "input_message_id": "inputMessageID",
        "message_id": "messageID",
        "order_key": "orderKey",
        "placement": "placement",
        "session_agent_id": "sessionAgentID",
        "session_id": "sessionID",
        "stage": "stage",
        "time": "time",
        "parent_session_id": "parentSessionID",
    }

    agent_id: str
    input_message_id: str
    message_id: str
    order_key: str
    placement: Literal["top_level"] = "top_level"
    session_agent_id: str
    session_id: str
    stage: str
    time: float
    parent_session_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConversationMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = value if type(value) is str else mismatch(value, "ConversationMessage.agent_id")
        value = data.get("inputMessageID")
        self.input_message_id = value if type(value) is str else mismatch(value, "ConversationMessage.input_message_id")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "ConversationMessage.message_id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "ConversationMessage.order_key")
        value = data.get("placement")
        self.placement = cast(Any, value) if type(value) is str else mismatch(value, "ConversationMessage.placement")
        value = data.get("sessionAgentID")
        self.session_agent_id = value if type(value) is str else mismatch(value, "ConversationMessage.session_agent_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "ConversationMessage.session_id")
        value = data.get("stage")
        self.stage = value if type(value) is str else mismatch(value, "ConversationMessage.stage")
        value = data.get("time")
        self.time = value if type(value) in NUMBER else mismatch(value, "ConversationMessage.time")
        value = data.get("parentSessionID")
        self.parent_session_id = (
            value if type(value) is str or value is None else mismatch(value, "ConversationMessage.parent_session_id")
        )
        return self
