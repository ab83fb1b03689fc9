from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerRowMission(Model):
    _wire: ClassVar = {
        "id": "id",
        "created": "created",
        "directory": "directory",
        "interruptible": "interruptible",
        "kind": "kind",
        "mission_id": "missionID",
        "pending_interactions": "pendingInteractions",
        "pinned": "pinned",
        "product_pillar": "productPillar",
        "session_id": "sessionID",
        "started": "started",
        "task_stats": "taskStats",
        "tasks": "tasks",
        "title": "title",
        "updated": "updated",
        "archived": "archived",
    }

    id: str
    created: float
    directory: str
    interruptible: bool
    kind: Literal["mission"] = "mission"
    mission_id: str
    pending_interactions: int
    pinned: bool
    product_pillar: Literal["code", "work"] | str
    session_id: str
    started: float
    task_stats: _models.WorkLedgerRowMissionTaskStats
    tasks: list[_models.WorkLedgerRowMissionTask]
    title: str
    updated: float
    archived: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerRowMission")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "WorkLedgerRowMission.id")
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowMission.created")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "WorkLedgerRowMission.directory")
        value = data.get("interruptible")
        self.interruptible = value if type(value) is bool else mismatch(value, "WorkLedgerRowMission.interruptible")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerRowMission.kind")
        value = data.get("missionID")
        self.mission_id = value if type(value) is str else mismatch(value, "WorkLedgerRowMission.mission_id")
        value = data.get("pendingInteractions")
        self.pending_interactions = (
            value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowMission.pending_interactions")
        )
        value = data.get("pinned")
        self.pinned = value if type(value) is bool else mismatch(value, "WorkLedgerRowMission.pinned")
        value = data.get("productPillar")
        self.product_pillar = value if type(value) is str else mismatch(value, "WorkLedgerRowMission.product_pillar")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "WorkLedgerRowMission.session_id")
        value = data.get("started")
        self.started = value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowMission.started")
        value = data.get("taskStats")
        self.task_stats = _models.WorkLedgerRowMissionTaskStats.from_dict(value)
        value = data.get("tasks")
        self.tasks = (
            [_models.WorkLedgerRowMissionTask.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "WorkLedgerRowMission.tasks")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "WorkLedgerRowMission.title")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowMission.updated")
        value = data.get("archived")
        self.archived = (
            value if type(value) in NUMBER or value is None else mismatch(value, "WorkLedgerRowMission.archived")
        )
        return self
