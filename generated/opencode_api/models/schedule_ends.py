from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ScheduleEnds(Model):
    _wire: ClassVar = {"after": "after", "at": "at", "times": "times"}

    after: str | None = None
    at: str | None = None
    times: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ScheduleEnds")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("after")
        self.after = value if type(value) is str or value is None else mismatch(value, "ScheduleEnds.after")
        value = data.get("at")
        self.at = value if type(value) is str or value is None else mismatch(value, "ScheduleEnds.at")
        value = data.get("times")
        self.times = value if type(value) in NUMBER or value is None else mismatch(value, "ScheduleEnds.times")
        return self
