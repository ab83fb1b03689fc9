from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionActivityCursorTask(Model):
    _wire: ClassVar = {"id": "id", "source": "source", "task_id": "task_id", "time_updated": "time_updated"}

    id: str
    source: Literal["task", "session", "message", "part", "engine_artifact", "interaction_request"] | str
    task_id: str
    time_updated: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionActivityCursorTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "MissionActivityCursorTask.id")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "MissionActivityCursorTask.source")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "MissionActivityCursorTask.task_id")
        value = data.get("time_updated")
        self.time_updated = (
            value if type(value) in NUMBER else mismatch(value, "MissionActivityCursorTask.time_updated")
        )
        return self
