from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSequence(Model):
    _wire: ClassVar = {"aggregate_id": "aggregateID", "seq": "seq", "version": "version"}

    aggregate_id: str
    seq: float
    version: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSequence")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("aggregateID")
        self.aggregate_id = value if type(value) is str else mismatch(value, "EventSequence.aggregate_id")
        value = data.get("seq")
        self.seq = value if type(value) in NUMBER else mismatch(value, "EventSequence.seq")
        value = data.get("version")
        self.version = value if type(value) in NUMBER else mismatch(value, "EventSequence.version")
        return self
