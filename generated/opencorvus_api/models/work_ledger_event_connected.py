from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerEventConnected(Model):
    _wire: ClassVar = {"type": "type", "sequence": "sequence", "source_type": "sourceType"}

    type: Literal["work-ledger.connected"] = "work-ledger.connected"
    sequence: float
    source_type: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerEventConnected")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerEventConnected.type")
        value = data.get("sequence")
        self.sequence = value if type(value) in NUMBER else mismatch(value, "WorkLedgerEventConnected.sequence")
        value = data.get("sourceType")
        self.source_type = value if type(value) is str else mismatch(value, "WorkLedgerEventConnected.source_type")
        return self
