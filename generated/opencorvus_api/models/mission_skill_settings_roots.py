from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionSkillSettingsRoots(Model):
    _wire: ClassVar = {"global_": "global", "project": "project"}

    global_: str
    project: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionSkillSettingsRoots")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("global")
        self.global_ = value if type(value) is str else mismatch(value, "MissionSkillSettingsRoots.global_")
        value = data.get("project")
        self.project = value if type(value) is str else mismatch(value, "MissionSkillSettingsRoots.project")
        return self
