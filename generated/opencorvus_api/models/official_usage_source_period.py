from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OfficialUsageSourcePeriod(Model):
    _wire: ClassVar = {"end": "end", "start": "start"}

    end: int
    start: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OfficialUsageSourcePeriod")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = value if type(value) in NUMBER else mismatch(value, "OfficialUsageSourcePeriod.end")
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "OfficialUsageSourcePeriod.start")
        return self
