from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionSelectTask(Model):
    _wire: ClassVar = {"action": "action", "task_id": "taskID"}

    action: Literal["select_task"] = "select_task"
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionSelectTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionSelectTask.action")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ControlActionSelectTask.task_id")
        return self
