from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionActivityCursorResult(Model):
    _wire: ClassVar = {
        "id": "id",
        "activity_sha256": "activity_sha256",
        "mission_id": "mission_id",
        "session_id": "session_id",
        "source": "source",
        "tasks": "tasks",
        "time_updated": "time_updated",
    }

    id: str
    activity_sha256: str
    mission_id: str
    session_id: str
    source: Literal["task", "session", "message", "part", "engine_artifact", "interaction_request"] | str
    tasks: list[_models.MissionActivityCursorTask]
    time_updated: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionActivityCursorResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "MissionActivityCursorResult.id")
        value = data.get("activity_sha256")
        self.activity_sha256 = (
            value if type(value) is str else mismatch(value, "MissionActivityCursorResult.activity_sha256")
        )
        value = data.get("mission_id")
        self.mission_id = value if type(value) is str else mismatch(value, "MissionActivityCursorResult.mission_id")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "MissionActivityCursorResult.session_id")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "MissionActivityCursorResult.source")
        value = data.get("tasks")
        self.tasks = (
            [_models.MissionActivityCursorTask.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "MissionActivityCursorResult.tasks")
        )
        value = data.get("time_updated")
        self.time_updated = (
            value if type(value) in NUMBER else mismatch(value, "MissionActivityCursorResult.time_updated")
        )
        return self
