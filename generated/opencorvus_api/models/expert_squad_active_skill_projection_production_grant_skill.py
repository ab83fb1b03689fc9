from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadActiveSkillProjectionProductionGrantSkill(Model):
    _wire: ClassVar = {
        "builtin": "builtin",
        "description": "description",
        "location": "location",
        "name": "name",
        "required_tools": "required_tools",
    }

    builtin: bool
    description: str
    location: str
    name: str
    required_tools: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadActiveSkillProjectionProductionGrantSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("builtin")
        self.builtin = (
            value
            if type(value) is bool
            else mismatch(value, "ExpertSquadActiveSkillProjectionProductionGrantSkill.builtin")
        )
        value = data.get("description")
        self.description = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadActiveSkillProjectionProductionGrantSkill.description")
        )
        value = data.get("location")
        self.location = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadActiveSkillProjectionProductionGrantSkill.location")
        )
        value = data.get("name")
        self.name = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadActiveSkillProjectionProductionGrantSkill.name")
        )
        value = data.get("required_tools")
        self.required_tools = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadActiveSkillProjectionProductionGrantSkill.required_tools")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadActiveSkillProjectionProductionGrantSkill.required_tools")
        )
        return self
