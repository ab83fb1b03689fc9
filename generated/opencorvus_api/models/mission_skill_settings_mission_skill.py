from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionSkillSettingsMissionSkill(Model):
    _wire: ClassVar = {
        "description": "description",
        "location": "location",
        "name": "name",
        "required_tools": "required_tools",
        "source": "source",
    }
    _required: ClassVar = ("location",)

    description: str
    location: str | None
    name: str
    required_tools: list[str]
    source: Literal["built_in", "global", "project"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionSkillSettingsMissionSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("description")
        self.description = (
            value if type(value) is str else mismatch(value, "MissionSkillSettingsMissionSkill.description")
        )
        value = data.get("location")
        self.location = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MissionSkillSettingsMissionSkill.location")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "MissionSkillSettingsMissionSkill.name")
        value = data.get("required_tools")
        self.required_tools = (
            [
                item if type(item) is str else mismatch(item, "MissionSkillSettingsMissionSkill.required_tools")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "MissionSkillSettingsMissionSkill.required_tools")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "MissionSkillSettingsMissionSkill.source")
        return self
