from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerEventMissionHandoff(Model):
    _wire: ClassVar = {
        "type": "type",
        "caller_experience": "callerExperience",
        "caller_message_id": "callerMessageID",
        "caller_session_id": "callerSessionID",
        "directory": "directory",
        "mission_id": "missionID",
        "project_id": "projectID",
        "sequence": "sequence",
        "session_id": "sessionID",
        "source_type": "sourceType",
    }

    type: Literal["work-ledger.mission-handoff"] = "work-ledger.mission-handoff"
    caller_experience: Literal["chat", "work"] | str
    caller_message_id: str
    caller_session_id: str
    directory: str
    mission_id: str
    project_id: str
    sequence: float
    session_id: str
    source_type: Literal["mission.handoff"] = "mission.handoff"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerEventMissionHandoff")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.type")
        value = data.get("callerExperience")
        self.caller_experience = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.caller_experience")
        )
        value = data.get("callerMessageID")
        self.caller_message_id = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.caller_message_id")
        )
        value = data.get("callerSessionID")
        self.caller_session_id = (
            value if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.caller_session_id")
        )
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.directory")
        value = data.get("missionID")
        self.mission_id = value if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.mission_id")
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.project_id")
        value = data.get("sequence")
        self.sequence = value if type(value) in NUMBER else mismatch(value, "WorkLedgerEventMissionHandoff.sequence")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.session_id")
        value = data.get("sourceType")
        self.source_type = (
            cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerEventMissionHandoff.source_type")
        )
        return self
