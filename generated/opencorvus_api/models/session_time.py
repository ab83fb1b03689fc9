from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionTime(Model):
    _wire: ClassVar = {"created": "created", "updated": "updated", "archived": "archived", "pinned": "pinned"}

    created: float
    updated: float
    archived: float | None = None
    pinned: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "SessionTime.created")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "SessionTime.updated")
        value = data.get("archived")
        self.archived = value if type(value) in NUMBER or value is None else mismatch(value, "SessionTime.archived")
        value = data.get("pinned")
        self.pinned = value if type(value) in NUMBER or value is None else mismatch(value, "SessionTime.pinned")
        return self
