from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillMountsAgent(Model):
    _wire: ClassVar = {
        "agent_id": "agent_id",
        "base_role": "base_role",
        "label": "label",
        "projected_tool_ids": "projected_tool_ids",
        "skill_mountable": "skill_mountable",
        "skill_tool_available": "skill_tool_available",
        "capability_owner": "capability_owner",
        "description": "description",
    }

    agent_id: str
    base_role: str
    label: str
    projected_tool_ids: list[str]
    skill_mountable: bool
    skill_tool_available: bool
    capability_owner: Literal["package", "platform"] | str | None = None
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillMountsAgent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent_id")
        self.agent_id = value if type(value) is str else mismatch(value, "SkillMountsAgent.agent_id")
        value = data.get("base_role")
        self.base_role = value if type(value) is str else mismatch(value, "SkillMountsAgent.base_role")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "SkillMountsAgent.label")
        value = data.get("projected_tool_ids")
        self.projected_tool_ids = (
            [item if type(item) is str else mismatch(item, "SkillMountsAgent.projected_tool_ids") for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsAgent.projected_tool_ids")
        )
        value = data.get("skill_mountable")
        self.skill_mountable = value if type(value) is bool else mismatch(value, "SkillMountsAgent.skill_mountable")
        value = data.get("skill_tool_available")
        self.skill_tool_available = (
            value if type(value) is bool else mismatch(value, "SkillMountsAgent.skill_tool_available")
        )
        value = data.get("capability_owner")
        self.capability_owner = (
            value if type(value) is str or value is None else mismatch(value, "SkillMountsAgent.capability_owner")
        )
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "SkillMountsAgent.description")
        )
        return self
