from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionSkillSettingsResult(Model):
    _wire: ClassVar = {"issues": "issues", "mission_skills": "mission_skills", "roots": "roots"}

    issues: list[_models.MissionSkillCatalogIssue]
    mission_skills: list[_models.MissionSkillSettingsMissionSkill]
    roots: _models.MissionSkillSettingsRoots

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionSkillSettingsResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("issues")
        self.issues = (
            [_models.MissionSkillCatalogIssue.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "MissionSkillSettingsResult.issues")
        )
        value = data.get("mission_skills")
        self.mission_skills = (
            [_models.MissionSkillSettingsMissionSkill.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "MissionSkillSettingsResult.mission_skills")
        )
        value = data.get("roots")
        self.roots = _models.MissionSkillSettingsRoots.from_dict(value)
        return self
