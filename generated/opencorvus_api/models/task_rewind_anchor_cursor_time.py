from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskRewindAnchorCursorTime(Model):
    _wire: ClassVar = {"cursor_time": "cursorTime", "kind": "kind", "anchor_event_id": "anchorEventID"}

    cursor_time: int
    kind: Literal["cursorTime"] = "cursorTime"
    anchor_event_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskRewindAnchorCursorTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cursorTime")
        self.cursor_time = value if type(value) in NUMBER else mismatch(value, "TaskRewindAnchorCursorTime.cursor_time")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "TaskRewindAnchorCursorTime.kind")
        value = data.get("anchorEventID")
        self.anchor_event_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "TaskRewindAnchorCursorTime.anchor_event_id")
        )
        return self
