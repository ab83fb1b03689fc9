from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillRisk(Model):
    _wire: ClassVar = {
        "has_agents": "has_agents",
        "has_references": "has_references",
        "has_scripts": "has_scripts",
        "has_templates": "has_templates",
        "level": "level",
    }

    has_agents: bool
    has_references: bool
    has_scripts: bool
    has_templates: bool
    level: Literal["low", "medium", "high"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillRisk")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("has_agents")
        self.has_agents = value if type(value) is bool else mismatch(value, "SkillRisk.has_agents")
        value = data.get("has_references")
        self.has_references = value if type(value) is bool else mismatch(value, "SkillRisk.has_references")
        value = data.get("has_scripts")
        self.has_scripts = value if type(value) is bool else mismatch(value, "SkillRisk.has_scripts")
        value = data.get("has_templates")
        self.has_templates = value if type(value) is bool else mismatch(value, "SkillRisk.has_templates")
        value = data.get("level")
        self.level = value if type(value) is str else mismatch(value, "SkillRisk.level")
        return self
