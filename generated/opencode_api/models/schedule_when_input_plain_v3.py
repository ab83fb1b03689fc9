from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ScheduleWhenInputPlainV3(Model):
    _wire: ClassVar = {"every": "every", "at": "at", "cron": "cron", "in_": "in", "tz": "tz"}

    every: str
    at: Any = None
    cron: Any = None
    in_: Any = None
    tz: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ScheduleWhenInputPlainV3")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("every")
        self.every = value if type(value) is str else mismatch(value, "ScheduleWhenInputPlainV3.every")
        value = data.get("at")
        self.at = value
        value = data.get("cron")
        self.cron = value
        value = data.get("in")
        self.in_ = value
        value = data.get("tz")
        self.tz = value if type(value) is str or value is None else mismatch(value, "ScheduleWhenInputPlainV3.tz")
        return self
