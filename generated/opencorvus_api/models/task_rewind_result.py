from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskRewindResult(Model):
    _wire: ClassVar = {
        "anchor_kind": "anchorKind",
        "cursor_time": "cursorTime",
        "rewind_count": "rewindCount",
        "task_id": "taskID",
    }

    anchor_kind: Literal["cursorTime", "message"] | str
    cursor_time: float
    rewind_count: float
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskRewindResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("anchorKind")
        self.anchor_kind = value if type(value) is str else mismatch(value, "TaskRewindResult.anchor_kind")
        value = data.get("cursorTime")
        self.cursor_time = value if type(value) in NUMBER else mismatch(value, "TaskRewindResult.cursor_time")
        value = data.get("rewindCount")
        self.rewind_count = value if type(value) in NUMBER else mismatch(value, "TaskRewindResult.rewind_count")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "TaskRewindResult.task_id")
        return self
