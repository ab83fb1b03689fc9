from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactProducerMission(Model):
    _wire: ClassVar = {
        "message_id": "message_id",
        "mission_id": "mission_id",
        "owner_kind": "owner_kind",
        "session_id": "session_id",
        "tool_call_id": "tool_call_id",
    }

    message_id: str
    mission_id: str
    owner_kind: Literal["mission"] = "mission"
    session_id: str
    tool_call_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactProducerMission")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message_id")
        self.message_id = value if type(value) is str else mismatch(value, "ArtifactProducerMission.message_id")
        value = data.get("mission_id")
        self.mission_id = value if type(value) is str else mismatch(value, "ArtifactProducerMission.mission_id")
        value = data.get("owner_kind")
        self.owner_kind = (
            cast(Any, value) if type(value) is str else mismatch(value, "ArtifactProducerMission.owner_kind")
        )
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "ArtifactProducerMission.session_id")
        value = data.get("tool_call_id")
        self.tool_call_id = value if type(value) is str else mismatch(value, "ArtifactProducerMission.tool_call_id")
        return self
