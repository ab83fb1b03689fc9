from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskFailedProperties(Model):
    _wire: ClassVar = {
        "error": "error",
        "execution_epoch": "execution_epoch",
        "summary": "summary",
        "task_id": "taskID",
        "terminal_reason": "terminalReason",
    }

    error: str
    execution_epoch: int
    summary: str
    task_id: str
    terminal_reason: Literal["interrupted"] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskFailedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = value if type(value) is str else mismatch(value, "EventTaskFailedProperties.error")
        value = data.get("execution_epoch")
        self.execution_epoch = (
            value if type(value) in NUMBER else mismatch(value, "EventTaskFailedProperties.execution_epoch")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventTaskFailedProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventTaskFailedProperties.task_id")
        value = data.get("terminalReason")
        self.terminal_reason = (
            cast(Any, value)
            if type(value) is str
            else value
            if value is None
            else mismatch(value, "EventTaskFailedProperties.terminal_reason")
        )
        return self
