from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskTime(Model):
    _wire: ClassVar = {
        "created": "created",
        "started": "started",
        "updated": "updated",
        "archived": "archived",
        "completed": "completed",
    }

    created: float
    started: float
    updated: float
    archived: float | None = None
    completed: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "TaskTime.created")
        value = data.get("started")
        self.started = value if type(value) in NUMBER else mismatch(value, "TaskTime.started")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "TaskTime.updated")
        value = data.get("archived")
        self.archived = value if type(value) in NUMBER or value is None else mismatch(value, "TaskTime.archived")
        value = data.get("completed")
        self.completed = value if type(value) in NUMBER or value is None else mismatch(value, "TaskTime.completed")
        return self
