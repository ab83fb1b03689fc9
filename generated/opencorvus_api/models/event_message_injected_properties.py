from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMessageInjectedProperties(Model):
    _wire: ClassVar = {"summary": "summary", "task_id": "taskID", "text": "text"}

    summary: str
    task_id: str
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMessageInjectedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventMessageInjectedProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventMessageInjectedProperties.task_id")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "EventMessageInjectedProperties.text")
        return self
