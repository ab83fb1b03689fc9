from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskRewoundProperties(Model):
    _wire: ClassVar = {
        "anchor_kind": "anchorKind",
        "cursor_time": "cursorTime",
        "task_id": "taskID",
        "anchor_event_id": "anchorEventID",
        "reason": "reason",
    }

    anchor_kind: Literal["cursorTime", "message"] | str
    cursor_time: int
    task_id: str
    anchor_event_id: str | None = None
    reason: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskRewoundProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("anchorKind")
        self.anchor_kind = value if type(value) is str else mismatch(value, "EventTaskRewoundProperties.anchor_kind")
        value = data.get("cursorTime")
        self.cursor_time = value if type(value) in NUMBER else mismatch(value, "EventTaskRewoundProperties.cursor_time")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventTaskRewoundProperties.task_id")
        value = data.get("anchorEventID")
        self.anchor_event_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventTaskRewoundProperties.anchor_event_id")
        )
        value = data.get("reason")
        self.reason = (
            value if type(value) is str or value is None else mismatch(value, "EventTaskRewoundProperties.reason")
        )
        return self
