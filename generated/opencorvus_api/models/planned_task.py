from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PlannedTask(Model):
    _wire: ClassVar = {"id": "id", "goal": "goal", "session_id": "sessionID", "status": "status"}

    id: str
    goal: str
    session_id: str
    status: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PlannedTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PlannedTask.id")
        value = data.get("goal")
        self.goal = value if type(value) is str else mismatch(value, "PlannedTask.goal")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "PlannedTask.session_id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "PlannedTask.status")
        return self
