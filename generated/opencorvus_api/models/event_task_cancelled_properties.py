from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskCancelledProperties(Model):
    _wire: ClassVar = {
        "error": "error",
        "execution_epoch": "execution_epoch",
        "summary": "summary",
        "task_id": "taskID",
    }

    error: str
    execution_epoch: int
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskCancelledProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = value if type(value) is str else mismatch(value, "EventTaskCancelledProperties.error")
        value = data.get("execution_epoch")
        self.execution_epoch = (
            value if type(value) in NUMBER else mismatch(value, "EventTaskCancelledProperties.execution_epoch")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventTaskCancelledProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventTaskCancelledProperties.task_id")
        return self
