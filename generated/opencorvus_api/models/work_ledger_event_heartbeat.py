from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerEventHeartbeat(Model):
    _wire: ClassVar = {"type": "type", "sequence": "sequence", "source_type": "sourceType"}

    type: Literal["work-ledger.heartbeat"] = "work-ledger.heartbeat"
    sequence: float
    source_type: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerEventHeartbeat")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerEventHeartbeat.type")
        value = data.get("sequence")
        self.sequence = value if type(value) in NUMBER else mismatch(value, "WorkLedgerEventHeartbeat.sequence")
        value = data.get("sourceType")
        self.source_type = value if type(value) is str else mismatch(value, "WorkLedgerEventHeartbeat.source_type")
        return self
