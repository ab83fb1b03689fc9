from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMember(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "leader": "leader",
        "name": "name",
        "role": "role",
        "target_agent_id": "targetAgentID",
    }
    _required: ClassVar = (
        "name",
        "target_agent_id",
    )

    id: str
    type: Literal["agent", "member"] | str
    leader: bool
    name: str | None
    role: str
    target_agent_id: str | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMember")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMember.id")
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMember.type")
        value = data.get("leader")
        self.leader = value if type(value) is bool else mismatch(value, "ExpertSquadMulticaPreviewMember.leader")
        value = data.get("name")
        self.name = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadMulticaPreviewMember.name")
        )
        value = data.get("role")
        self.role = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMember.role")
        value = data.get("targetAgentID")
        self.target_agent_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadMulticaPreviewMember.target_agent_id")
        )
        return self
