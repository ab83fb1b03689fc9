from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExecutionProjectionOccurrenceEvent(Model):
    _wire: ClassVar = {"emitted_at": "emittedAt", "event_id": "eventID", "sequence": "sequence", "status": "status"}

    emitted_at: int
    event_id: str
    sequence: int
    status: _models.ExecutionProjectionOccurrenceEventStatus

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExecutionProjectionOccurrenceEvent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("emittedAt")
        self.emitted_at = (
            value if type(value) in NUMBER else mismatch(value, "ExecutionProjectionOccurrenceEvent.emitted_at")
        )
        value = data.get("eventID")
        self.event_id = value if type(value) is str else mismatch(value, "ExecutionProjectionOccurrenceEvent.event_id")
        value = data.get("sequence")
        self.sequence = (
            value if type(value) in NUMBER else mismatch(value, "ExecutionProjectionOccurrenceEvent.sequence")
        )
        value = data.get("status")
        self.status = _models.ExecutionProjectionOccurrenceEventStatus.from_dict(value)
        return self
