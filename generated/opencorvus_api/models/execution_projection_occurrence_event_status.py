from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExecutionProjectionOccurrenceEventStatus(Model):
    _wire: ClassVar = {"type": "type", "error": "error", "reason": "reason"}

    type: str
    error: str | None = None
    reason: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExecutionProjectionOccurrenceEventStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "ExecutionProjectionOccurrenceEventStatus.type")
        value = data.get("error")
        self.error = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExecutionProjectionOccurrenceEventStatus.error")
        )
        value = data.get("reason")
        self.reason = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExecutionProjectionOccurrenceEventStatus.reason")
        )
        return self
