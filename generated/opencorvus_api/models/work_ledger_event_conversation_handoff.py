from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerEventConversationHandoff(Model):
    _wire: ClassVar = {
        "type": "type",
        "caller_experience": "callerExperience",
        "caller_message_id": "callerMessageID",
        "caller_session_id": "callerSessionID",
        "directory": "directory",
        "experience": "experience",
        "project_id": "projectID",
        "sequence": "sequence",
        "session_id": "sessionID",
        "source_type": "sourceType",
    }

    type: Literal["work-ledger.conversation-handoff"] = "work-ledger.conversation-handoff"
    caller_experience: Literal["chat", "work"] | str
    caller_message_id: str
    caller_session_id: str
    directory: str
    experience: Literal["work"] = "work"
    project_id: str
    sequence: float
    session_id: str
    source_type: Literal["conversation.handoff"] = "conversation.handoff"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerEventConversationHandoff")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = (
            cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerEventConversationHandoff.type")
        )
        value = data.get("callerExperience")
        self.caller_experience = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventConversationHandoff.caller_experience")
        )
        value = data.get("callerMessageID")
        self.caller_message_id = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventConversationHandoff.caller_message_id")
        )
        value = data.get("callerSessionID")
        self.caller_session_id = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventConversationHandoff.caller_session_id")
        )
        value = data.get("directory")
        self.directory = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventConversationHandoff.directory")
        )
        value = data.get("experience")
        self.experience = (
            cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerEventConversationHandoff.experience")
        )
        value = data.get("projectID")
        self.project_id = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventConversationHandoff.project_id")
        )
        value = data.get("sequence")
        self.sequence = (
            value if type(value) in NUMBER else mismatch(value, "WorkLedgerEventConversationHandoff.sequence")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventConversationHandoff.session_id")
        )
        value = data.get("sourceType")
        self.source_type = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "WorkLedgerEventConversationHandoff.source_type")
        )
        return self
