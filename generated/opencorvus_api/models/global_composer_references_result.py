from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalComposerReferencesResult(Model):
    _wire: ClassVar = {"expert_squads": "expert_squads", "mission_skills": "mission_skills", "skills": "skills"}

    expert_squads: _models.GlobalComposerReferencesExpertSquads
    mission_skills: _models.MissionSkillCatalogResult
    skills: _models.GlobalComposerReferencesSkills

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalComposerReferencesResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("expert_squads")
        self.expert_squads = _models.GlobalComposerReferencesExpertSquads.from_dict(value)
        value = data.get("mission_skills")
        self.mission_skills = _models.MissionSkillCatalogResult.from_dict(value)
        value = data.get("skills")
        self.skills = _models.GlobalComposerReferencesSkills.from_dict(value)
        return self
