from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolStateCompletedTime(Model):
    _wire: ClassVar = {"end": "end", "start": "start", "compacted": "compacted"}

    end: float
    start: float
    compacted: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolStateCompletedTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = value if type(value) in NUMBER else mismatch(value, "ToolStateCompletedTime.end")
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "ToolStateCompletedTime.start")
        value = data.get("compacted")
        self.compacted = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ToolStateCompletedTime.compacted")
        )
        return self
