from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionLogEntryLogSynced(Model):
    _wire: ClassVar = {"type": "type", "aggregate_id": "aggregateID", "seq": "seq"}

    type: Literal["log.synced"] = "log.synced"
    aggregate_id: str
    seq: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionLogEntryLogSynced")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionLogEntryLogSynced.type")
        value = data.get("aggregateID")
        self.aggregate_id = value if type(value) is str else mismatch(value, "SessionLogEntryLogSynced.aggregate_id")
        value = data.get("seq")
        self.seq = value if type(value) in NUMBER or value is None else mismatch(value, "SessionLogEntryLogSynced.seq")
        return self
