from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskEventPage(Model):
    _wire: ClassVar = {"event_replay": "eventReplay", "events": "events"}

    event_replay: _models.EventReplay
    events: list[_models.TaskEvent]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskEventPage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("eventReplay")
        self.event_replay = _models.EventReplay.from_dict(value)
        value = data.get("events")
        self.events = (
            [_models.TaskEvent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskEventPage.events")
        )
        return self
