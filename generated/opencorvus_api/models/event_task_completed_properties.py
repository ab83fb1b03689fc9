from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskCompletedProperties(Model):
    _wire: ClassVar = {"execution_epoch": "execution_epoch", "summary": "summary", "task_id": "taskID"}

    execution_epoch: int
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskCompletedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("execution_epoch")
        self.execution_epoch = (
            value if type(value) in NUMBER else mismatch(value, "EventTaskCompletedProperties.execution_epoch")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventTaskCompletedProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventTaskCompletedProperties.task_id")
        return self
