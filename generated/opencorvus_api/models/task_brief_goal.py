from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBriefGoal(Model):
    _wire: ClassVar = {"criteria": "criteria", "description": "description"}

    criteria: str
    description: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBriefGoal")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("criteria")
        self.criteria = value if type(value) is str else mismatch(value, "TaskBriefGoal.criteria")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "TaskBriefGoal.description")
        return self
