from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatsInfoRange(Model):
    _wire: ClassVar = {"from_": "from", "to": "to"}

    from_: float
    to: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatsInfoRange")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("from")
        self.from_ = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfoRange.from_")
        value = data.get("to")
        self.to = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfoRange.to")
        return self
