from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionTask(Model):
    _wire: ClassVar = {
        "id": "id",
        "activity_status": "activityStatus",
        "cancellation_status": "cancellationStatus",
        "created": "created",
        "description": "description",
        "directory": "directory",
        "lifecycle_status": "lifecycleStatus",
        "pinned": "pinned",
        "priority": "priority",
        "product_pillar": "productPillar",
        "source": "source",
        "started": "started",
        "title": "title",
        "updated": "updated",
        "completed": "completed",
    }

    id: str
    activity_status: Literal["running", "inactive"] | str
    cancellation_status: Literal["none", "cancelling", "cancelled"] | str
    created: float
    description: str
    directory: str
    lifecycle_status: Literal["active", "completed", "failed", "cancelled"] | str
    pinned: bool
    priority: Literal["critical", "high", "normal", "low"] | str
    product_pillar: Literal["code", "work"] | str
    source: str
    started: float
    title: str
    updated: float
    completed: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "MissionTask.id")
        value = data.get("activityStatus")
        self.activity_status = value if type(value) is str else mismatch(value, "MissionTask.activity_status")
        value = data.get("cancellationStatus")
        self.cancellation_status = value if type(value) is str else mismatch(value, "MissionTask.cancellation_status")
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "MissionTask.created")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "MissionTask.description")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "MissionTask.directory")
        value = data.get("lifecycleStatus")
        self.lifecycle_status = value if type(value) is str else mismatch(value, "MissionTask.lifecycle_status")
        value = data.get("pinned")
        self.pinned = value if type(value) is bool else mismatch(value, "MissionTask.pinned")
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "MissionTask.priority")
        value = data.get("productPillar")
        self.product_pillar = value if type(value) is str else mismatch(value, "MissionTask.product_pillar")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "MissionTask.source")
        value = data.get("started")
        self.started = value if type(value) in NUMBER else mismatch(value, "MissionTask.started")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "MissionTask.title")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "MissionTask.updated")
        value = data.get("completed")
        self.completed = value if type(value) in NUMBER or value is None else mismatch(value, "MissionTask.completed")
        return self
