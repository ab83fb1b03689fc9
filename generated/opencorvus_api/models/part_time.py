from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PartTime(Model):
    _wire: ClassVar = {"start": "start", "end": "end"}

    start: float
    end: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PartTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "PartTime.start")
        value = data.get("end")
        self.end = value if type(value) in NUMBER or value is None else mismatch(value, "PartTime.end")
        return self
