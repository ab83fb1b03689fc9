from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractionTime(Model):
    _wire: ClassVar = {"created": "created", "updated": "updated", "resolved": "resolved"}

    created: float
    updated: float
    resolved: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractionTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "InteractionTime.created")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "InteractionTime.updated")
        value = data.get("resolved")
        self.resolved = value if type(value) in NUMBER or value is None else mismatch(value, "InteractionTime.resolved")
        return self
