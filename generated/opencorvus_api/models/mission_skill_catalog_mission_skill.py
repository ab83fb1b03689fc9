from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionSkillCatalogMissionSkill(Model):
    _wire: ClassVar = {"description": "description", "name": "name", "required_tools": "required_tools"}

    description: str
    name: str
    required_tools: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionSkillCatalogMissionSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("description")
        self.description = (
            value if type(value) is str else mismatch(value, "MissionSkillCatalogMissionSkill.description")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "MissionSkillCatalogMissionSkill.name")
        value = data.get("required_tools")
        self.required_tools = (
            [
                item if type(item) is str else mismatch(item, "MissionSkillCatalogMissionSkill.required_tools")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "MissionSkillCatalogMissionSkill.required_tools")
        )
        return self
