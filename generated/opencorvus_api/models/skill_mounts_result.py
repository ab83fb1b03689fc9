from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillMountsResult(Model):
    _wire: ClassVar = {
        "active_profile": "active_profile",
        "agents": "agents",
        "matrix": "matrix",
        "production_skill_names": "production_skill_names",
        "projected_agents": "projected_agents",
        "projected_skill_names": "projected_skill_names",
        "projected_tool_ids": "projected_tool_ids",
        "projection_hash": "projection_hash",
        "scope": "scope",
        "selector_skill_names": "selector_skill_names",
        "skills": "skills",
        "unmounted_count": "unmounted_count",
        "virtual_workflows": "virtual_workflows",
    }

    active_profile: str
    agents: list[_models.SkillMountsAgent]
    matrix: list[_models.SkillMountsMatrixItem]
    production_skill_names: list[str]
    projected_agents: list[str]
    projected_skill_names: list[str]
    projected_tool_ids: list[str]
    projection_hash: str
    scope: Literal["project", "session"] | str
    selector_skill_names: list[str]
    skills: list[_models.SkillMountsSkill]
    unmounted_count: int
    virtual_workflows: dict[str, _models.VirtualWorkflow]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillMountsResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("active_profile")
        self.active_profile = value if type(value) is str else mismatch(value, "SkillMountsResult.active_profile")
        value = data.get("agents")
        self.agents = (
            [_models.SkillMountsAgent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsResult.agents")
        )
        value = data.get("matrix")
        self.matrix = (
            [_models.SkillMountsMatrixItem.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsResult.matrix")
        )
        value = data.get("production_skill_names")
        self.production_skill_names = (
            [
                item if type(item) is str else mismatch(item, "SkillMountsResult.production_skill_names")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "SkillMountsResult.production_skill_names")
        )
        value = data.get("projected_agents")
        self.projected_agents = (
            [item if type(item) is str else mismatch(item, "SkillMountsResult.projected_agents") for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsResult.projected_agents")
        )
        value = data.get("projected_skill_names")
        self.projected_skill_names = (
            [item if type(item) is str else mismatch(item, "SkillMountsResult.projected_skill_names") for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsResult.projected_skill_names")
        )
        value = data.get("projected_tool_ids")
        self.projected_tool_ids = (
            [item if type(item) is str else mismatch(item, "SkillMountsResult.projected_tool_ids") for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsResult.projected_tool_ids")
        )
        value = data.get("projection_hash")
        self.projection_hash = value if type(value) is str else mismatch(value, "SkillMountsResult.projection_hash")
        value = data.get("scope")
        self.scope = value if type(value) is str else mismatch(value, "SkillMountsResult.scope")
        value = data.get("selector_skill_names")
        self.selector_skill_names = (
            [item if type(item) is str else mismatch(item, "SkillMountsResult.selector_skill_names") for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsResult.selector_skill_names")
        )
        value = data.get("skills")
        self.skills = (
            [_models.SkillMountsSkill.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsResult.skills")
        )
        value = data.get("unmounted_count")
        self.unmounted_count = value if type(value) in NUMBER else mismatch(value, "SkillMountsResult.unmounted_count")
        value = data.get("virtual_workflows")
        self.virtual_workflows = (
            {key: _models.VirtualWorkflow.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "SkillMountsResult.virtual_workflows")
        )
        return self
