from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskPlanUpdatedProperties(Model):
    _wire: ClassVar = {"task": "task"}

    task: _models.PlannedTask

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskPlanUpdatedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("task")
        self.task = _models.PlannedTask.from_dict(value)
        return self
