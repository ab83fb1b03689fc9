from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ScheduleWhenIn(Model):
    _wire: ClassVar = {"type": "type", "in_": "in", "tz": "tz"}

    type: Literal["in"] = "in"
    in_: str
    tz: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ScheduleWhenIn")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ScheduleWhenIn.type")
        value = data.get("in")
        self.in_ = value if type(value) is str else mismatch(value, "ScheduleWhenIn.in_")
        value = data.get("tz")
        self.tz = value if type(value) is str or value is None else mismatch(value, "ScheduleWhenIn.tz")
        return self
