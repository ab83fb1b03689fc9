from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerListNextCursor(Model):
    _wire: ClassVar = {"pinned": "pinned", "row_key": "rowKey", "updated": "updated"}

    pinned: bool
    row_key: str
    updated: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerListNextCursor")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("pinned")
        self.pinned = value if type(value) is bool else mismatch(value, "WorkLedgerListNextCursor.pinned")
        value = data.get("rowKey")
        self.row_key = value if type(value) is str else mismatch(value, "WorkLedgerListNextCursor.row_key")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "WorkLedgerListNextCursor.updated")
        return self
