from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventNotification(Model):
    _wire: ClassVar = {"tier": "tier", "badge": "badge"}

    tier: float
    badge: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventNotification")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("tier")
        self.tier = value if type(value) in NUMBER else mismatch(value, "EventNotification.tier")
        value = data.get("badge")
        self.badge = value if type(value) is bool or value is None else mismatch(value, "EventNotification.badge")
        return self
