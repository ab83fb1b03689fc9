from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskCreated(Model):
    _wire: ClassVar = {"type": "type", "properties": "properties", "occurrence_id": "occurrenceID"}

    type: Literal["task.created"] = "task.created"
    properties: _models.TaskEventProperties
    occurrence_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskCreated")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "EventTaskCreated.type")
        value = data.get("properties")
        self.properties = _models.TaskEventProperties.from_dict(value)
        value = data.get("occurrenceID")
        self.occurrence_id = (
            value if type(value) is str or value is None else mismatch(value, "EventTaskCreated.occurrence_id")
        )
        return self
