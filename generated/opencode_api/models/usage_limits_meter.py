from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageLimitsMeter(Model):
    _wire: ClassVar = {"limited": "limited", "percent": "percent", "resets_at": "resetsAt"}

    limited: bool
    percent: float
    resets_at: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageLimitsMeter")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("limited")
        self.limited = value if type(value) is bool else mismatch(value, "UsageLimitsMeter.limited")
        value = data.get("percent")
        self.percent = value if type(value) in NUMBER else mismatch(value, "UsageLimitsMeter.percent")
        value = data.get("resetsAt")
        self.resets_at = value if type(value) in NUMBER else mismatch(value, "UsageLimitsMeter.resets_at")
        return self
