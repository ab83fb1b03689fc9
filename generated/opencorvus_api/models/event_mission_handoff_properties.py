from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMissionHandoffProperties(Model):
    _wire: ClassVar = {
        "caller_experience": "callerExperience",
        "caller_message_id": "callerMessageID",
        "caller_session_id": "callerSessionID",
        "directory": "directory",
        "mission_id": "missionID",
        "mission_session_id": "missionSessionID",
        "project_id": "projectID",
        "time_created": "timeCreated",
    }

    caller_experience: Literal["chat", "work"] | str
    caller_message_id: str
    caller_session_id: str
    directory: str
    mission_id: str
    mission_session_id: str
    project_id: str
    time_created: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMissionHandoffProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("callerExperience")
        self.caller_experience = (
            value if type(value) is str else mismatch(value, "EventMissionHandoffProperties.caller_experience")
        )
        value = data.get("callerMessageID")
        self.caller_message_id = (
            value if type(value) is str else mismatch(value, "EventMissionHandoffProperties.caller_message_id")
        )
        value = data.get("callerSessionID")
        self.caller_session_id = (
            value if type(value) is str else mismatch(value, "EventMissionHandoffProperties.caller_session_id")
        )
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "EventMissionHandoffProperties.directory")
        value = data.get("missionID")
        self.mission_id = value if type(value) is str else mismatch(value, "EventMissionHandoffProperties.mission_id")
        value = data.get("missionSessionID")
        self.mission_session_id = (
            value if type(value) is str else mismatch(value, "EventMissionHandoffProperties.mission_session_id")
        )
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "EventMissionHandoffProperties.project_id")
        value = data.get("timeCreated")
        self.time_created = (
            value if type(value) in NUMBER else mismatch(value, "EventMissionHandoffProperties.time_created")
        )
        return self
