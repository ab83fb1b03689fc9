from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderRateLimitWindow(Model):
    _wire: ClassVar = {
        "remaining_percent": "remainingPercent",
        "resets_at": "resetsAt",
        "used_percent": "usedPercent",
        "window_minutes": "windowMinutes",
    }

    remaining_percent: float
    resets_at: int
    used_percent: float
    window_minutes: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderRateLimitWindow")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("remainingPercent")
        self.remaining_percent = (
            value if type(value) in NUMBER else mismatch(value, "ProviderRateLimitWindow.remaining_percent")
        )
        value = data.get("resetsAt")
        self.resets_at = value if type(value) in NUMBER else mismatch(value, "ProviderRateLimitWindow.resets_at")
        value = data.get("usedPercent")
        self.used_percent = value if type(value) in NUMBER else mismatch(value, "ProviderRateLimitWindow.used_percent")
        value = data.get("windowMinutes")
        self.window_minutes = (
            value if type(value) in NUMBER else mismatch(value, "ProviderRateLimitWindow.window_minutes")
        )
        return self
