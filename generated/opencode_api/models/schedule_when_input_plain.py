from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ScheduleWhenInputPlain(Model):
    _wire: ClassVar = {"in_": "in", "at": "at", "cron": "cron", "every": "every", "tz": "tz"}

    in_: str
    at: Any = None
    cron: Any = None
    every: Any = None
    tz: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ScheduleWhenInputPlain")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("in")
        self.in_ = value if type(value) is str else mismatch(value, "ScheduleWhenInputPlain.in_")
        value = data.get("at")
        self.at = value
        value = data.get("cron")
        self.cron = value
        value = data.get("every")
        self.every = value
        value = data.get("tz")
        self.tz = value if type(value) is str or value is None else mismatch(value, "ScheduleWhenInputPlain.tz")
        return self
