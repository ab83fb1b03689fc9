from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalComposerReferencesSkillsSkill(Model):
    _wire: ClassVar = {"description": "description", "name": "name"}

    description: str
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalComposerReferencesSkillsSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("description")
        self.description = (
            value if type(value) is str else mismatch(value, "GlobalComposerReferencesSkillsSkill.description")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GlobalComposerReferencesSkillsSkill.name")
        return self
