from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CapabilitySkills(Model):
    _wire: ClassVar = {"assigned_refs": "assigned_refs", "installed": "installed"}

    assigned_refs: list[str]
    installed: list[_models.Skill]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CapabilitySkills")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assigned_refs")
        self.assigned_refs = (
            [item if type(item) is str else mismatch(item, "CapabilitySkills.assigned_refs") for item in value]
            if type(value) is list
            else mismatch(value, "CapabilitySkills.assigned_refs")
        )
        value = data.get("installed")
        self.installed = (
            [_models.Skill.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CapabilitySkills.installed")
        )
        return self
