from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolStateErrorTime(Model):
    _wire: ClassVar = {"end": "end", "start": "start"}

    end: float
    start: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolStateErrorTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = value if type(value) in NUMBER else mismatch(value, "ToolStateErrorTime.end")
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "ToolStateErrorTime.start")
        return self
