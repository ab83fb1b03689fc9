from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionCancelTask(Model):
    _wire: ClassVar = {"action": "action", "reason": "reason", "task_id": "taskID"}

    action: Literal["cancel_task"] = "cancel_task"
    reason: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionCancelTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionCancelTask.action")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "ControlActionCancelTask.reason")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ControlActionCancelTask.task_id")
        return self
