from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalComposerReferencesSkills(Model):
    _wire: ClassVar = {"issues": "issues", "skills": "skills"}

    issues: list[_models.SkillIssue]
    skills: list[_models.GlobalComposerReferencesSkillsSkill]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalComposerReferencesSkills")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("issues")
        self.issues = (
            [_models.SkillIssue.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GlobalComposerReferencesSkills.issues")
        )
        value = data.get("skills")
        self.skills = (
            [_models.GlobalComposerReferencesSkillsSkill.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GlobalComposerReferencesSkills.skills")
        )
        return self
