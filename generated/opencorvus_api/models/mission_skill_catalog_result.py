from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionSkillCatalogResult(Model):
    _wire: ClassVar = {"issues": "issues", "mission_skills": "mission_skills"}

    issues: list[_models.MissionSkillCatalogIssue]
    mission_skills: list[_models.MissionSkillCatalogMissionSkill]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionSkillCatalogResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("issues")
        self.issues = (
            [_models.MissionSkillCatalogIssue.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "MissionSkillCatalogResult.issues")
        )
        value = data.get("mission_skills")
        self.mission_skills = (
            [_models.MissionSkillCatalogMissionSkill.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "MissionSkillCatalogResult.mission_skills")
        )
        return self
