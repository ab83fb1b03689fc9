from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillSetMountOverrideInputProject(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "default_skill_ref": "defaultSkillRef",
        "expert_squad_id": "expertSquadID",
        "override": "override",
        "scope": "scope",
    }
    _required: ClassVar = ("override",)

    agent_id: Literal["orchestrator"] | str
    default_skill_ref: str
    expert_squad_id: str
    override: bool | None
    scope: Literal["project"] = "project"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillSetMountOverrideInputProject")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = (
            cast(Any, value)
            if type(value) is str
            else value
            if type(value) is str
            else mismatch(value, "SkillSetMountOverrideInputProject.agent_id")
        )
        value = data.get("defaultSkillRef")
        self.default_skill_ref = (
            value if type(value) is str else mismatch(value, "SkillSetMountOverrideInputProject.default_skill_ref")
        )
        value = data.get("expertSquadID")
        self.expert_squad_id = (
            value if type(value) is str else mismatch(value, "SkillSetMountOverrideInputProject.expert_squad_id")
        )
        value = data.get("override")
        self.override = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "SkillSetMountOverrideInputProject.override")
        )
        value = data.get("scope")
        self.scope = (
            cast(Any, value) if type(value) is str else mismatch(value, "SkillSetMountOverrideInputProject.scope")
        )
        return self
