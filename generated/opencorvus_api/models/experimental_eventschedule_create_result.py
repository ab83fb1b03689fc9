from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExperimentalEventscheduleCreateResult(Model):
    _wire: ClassVar = {"id": "id", "event_type": "eventType", "name": "name"}

    id: str
    event_type: str
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExperimentalEventscheduleCreateResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExperimentalEventscheduleCreateResult.id")
        value = data.get("eventType")
        self.event_type = (
            value if type(value) is str else mismatch(value, "ExperimentalEventscheduleCreateResult.event_type")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExperimentalEventscheduleCreateResult.name")
        return self
