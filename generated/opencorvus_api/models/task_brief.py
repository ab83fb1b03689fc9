from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBrief(Model):
    _wire: ClassVar = {"content": "content", "goals": "goals"}

    content: str
    goals: list[_models.TaskBriefGoal]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBrief")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "TaskBrief.content")
        value = data.get("goals")
        self.goals = (
            [_models.TaskBriefGoal.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskBrief.goals")
        )
        return self
