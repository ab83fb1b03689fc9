from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionViewBoard(Model):
    _wire: ClassVar = {"action": "action", "task_id": "taskID"}

    action: Literal["view_board"] = "view_board"
    task_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionViewBoard")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionViewBoard.action")
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionViewBoard.task_id")
        )
        return self
