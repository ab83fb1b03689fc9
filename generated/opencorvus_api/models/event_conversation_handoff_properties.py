from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventConversationHandoffProperties(Model):
    _wire: ClassVar = {
        "caller_experience": "callerExperience",
        "caller_message_id": "callerMessageID",
        "caller_session_id": "callerSessionID",
        "directory": "directory",
        "project_id": "projectID",
        "target_experience": "targetExperience",
        "target_session_id": "targetSessionID",
        "time_created": "timeCreated",
    }

    caller_experience: Literal["chat", "work"] | str
    caller_message_id: str
    caller_session_id: str
    directory: str
    project_id: str
    target_experience: Literal["work"] = "work"
    target_session_id: str
    time_created: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventConversationHandoffProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("callerExperience")
        self.caller_experience = (
            value if type(value) is str else mismatch(value, "EventConversationHandoffProperties.caller_experience")
        )
        value = data.get("callerMessageID")
        self.caller_message_id = (
            value if type(value) is str else mismatch(value, "EventConversationHandoffProperties.caller_message_id")
        )
        value = data.get("callerSessionID")
        self.caller_session_id = (
            value if type(value) is str else mismatch(value, "EventConversationHandoffProperties.caller_session_id")
        )
        value = data.get("directory")
        self.directory = (
            value if type(value) is str else mismatch(value, "EventConversationHandoffProperties.directory")
        )
        value = data.get("projectID")
        self.project_id = (
            value if type(value) is str else mismatch(value, "EventConversationHandoffProperties.project_id")
        )
        value = data.get("targetExperience")
        self.target_experience = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "EventConversationHandoffProperties.target_experience")
        )
        value = data.get("targetSessionID")
        self.target_session_id = (
            value if type(value) is str else mismatch(value, "EventConversationHandoffProperties.target_session_id")
        )
        value = data.get("timeCreated")
        self.time_created = (
            value if type(value) in NUMBER else mismatch(value, "EventConversationHandoffProperties.time_created")
        )
        return self
