from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionStatus(Model):
    _wire: ClassVar = {
        "activity": "activity",
        "directory": "directory",
        "generated_at": "generatedAt",
        "mission_id": "missionID",
        "product_pillar": "productPillar",
        "session_id": "sessionID",
        "status": "status",
        "task_counts": "taskCounts",
        "tasks": "tasks",
        "title": "title",
    }

    activity: _models.TaskStatusActivity
    directory: str
    generated_at: float
    mission_id: str
    product_pillar: Literal["code", "work"] | str
    session_id: str
    status: Literal["running", "inactive"] | str
    task_counts: _models.TaskStatusActivity
    tasks: list[_models.TaskStatus]
    title: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activity")
        self.activity = _models.TaskStatusActivity.from_dict(value)
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "MissionStatus.directory")
        value = data.get("generatedAt")
        self.generated_at = value if type(value) in NUMBER else mismatch(value, "MissionStatus.generated_at")
        value = data.get("missionID")
        self.mission_id = value if type(value) is str else mismatch(value, "MissionStatus.mission_id")
        value = data.get("productPillar")
        self.product_pillar = value if type(value) is str else mismatch(value, "MissionStatus.product_pillar")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "MissionStatus.session_id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "MissionStatus.status")
        value = data.get("taskCounts")
        self.task_counts = _models.TaskStatusActivity.from_dict(value)
        value = data.get("tasks")
        self.tasks = (
            [_models.TaskStatus.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "MissionStatus.tasks")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "MissionStatus.title")
        return self
