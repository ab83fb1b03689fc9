from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Mission(Model):
    _wire: ClassVar = {
        "board_lane": "boardLane",
        "created": "created",
        "directory": "directory",
        "interruptible": "interruptible",
        "mission_id": "missionID",
        "pending_interactions": "pendingInteractions",
        "product_pillar": "productPillar",
        "session_id": "sessionID",
        "task_stats": "taskStats",
        "tasks": "tasks",
        "title": "title",
        "updated": "updated",
        "archived": "archived",
        "completion": "completion",
        "pending_prompt": "pendingPrompt",
    }

    board_lane: Literal["backlog", "running", "attention", "review", "completed"] | str
    created: float
    directory: str
    interruptible: bool
    mission_id: str
    pending_interactions: int
    product_pillar: Literal["code", "work"] | str
    session_id: str
    task_stats: _models.MissionTaskStats
    tasks: list[_models.MissionTask]
    title: str
    updated: float
    archived: float | None = None
    completion: _models.MissionCompletion | None = None
    pending_prompt: _models.MissionPendingPrompt | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Mission")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("boardLane")
        self.board_lane = value if type(value) is str else mismatch(value, "Mission.board_lane")
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "Mission.created")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "Mission.directory")
        value = data.get("interruptible")
        self.interruptible = value if type(value) is bool else mismatch(value, "Mission.interruptible")
        value = data.get("missionID")
        self.mission_id = value if type(value) is str else mismatch(value, "Mission.mission_id")
        value = data.get("pendingInteractions")
        self.pending_interactions = value if type(value) in NUMBER else mismatch(value, "Mission.pending_interactions")
        value = data.get("productPillar")
        self.product_pillar = value if type(value) is str else mismatch(value, "Mission.product_pillar")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "Mission.session_id")
        value = data.get("taskStats")
        self.task_stats = _models.MissionTaskStats.from_dict(value)
        value = data.get("tasks")
        self.tasks = (
            [_models.MissionTask.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "Mission.tasks")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "Mission.title")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "Mission.updated")
        value = data.get("archived")
        self.archived = value if type(value) in NUMBER or value is None else mismatch(value, "Mission.archived")
        value = data.get("completion")
        self.completion = None if value is None else _models.MissionCompletion.from_dict(value)
        value = data.get("pendingPrompt")
        self.pending_prompt = None if value is None else _models.MissionPendingPrompt.from_dict(value)
        return self
