from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArchivedWorkLedgerRowTask(Model):
    _wire: ClassVar = {
        "id": "id",
        "activity_status": "activityStatus",
        "cancellation_status": "cancellationStatus",
        "created": "created",
        "description": "description",
        "directory": "directory",
        "kind": "kind",
        "lifecycle_status": "lifecycleStatus",
        "pending_interactions": "pendingInteractions",
        "pinned": "pinned",
        "priority": "priority",
        "product_pillar": "productPillar",
        "source": "source",
        "started": "started",
        "title": "title",
        "updated": "updated",
        "archived": "archived",
        "completed": "completed",
        "mission_id": "missionID",
        "mission_session_id": "missionSessionID",
    }

    id: str
    activity_status: Literal["running", "inactive"] | str
    cancellation_status: Literal["none", "cancelling", "cancelled"] | str
    created: float
    description: str
    directory: str
    kind: Literal["task"] = "task"
    lifecycle_status: Literal["active", "completed", "failed", "cancelled"] | str
    pending_interactions: int
    pinned: bool
    priority: Literal["critical", "high", "normal", "low"] | str
    product_pillar: Literal["code", "work"] | str
    source: str
    started: float
    title: str
    updated: float
    archived: float | None = None
    completed: float | None = None
    mission_id: str | None = None
    mission_session_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArchivedWorkLedgerRowTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.id")
        value = data.get("activityStatus")
        self.activity_status = (
            value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.activity_status")
        )
        value = data.get("cancellationStatus")
        self.cancellation_status = (
            value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.cancellation_status")
        )
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "ArchivedWorkLedgerRowTask.created")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.description")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.directory")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.kind")
        value = data.get("lifecycleStatus")
        self.lifecycle_status = (
            value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.lifecycle_status")
        )
        value = data.get("pendingInteractions")
        self.pending_interactions = (
            value if type(value) in NUMBER else mismatch(value, "ArchivedWorkLedgerRowTask.pending_interactions")
        )
        value = data.get("pinned")
        self.pinned = value if type(value) is bool else mismatch(value, "ArchivedWorkLedgerRowTask.pinned")
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.priority")
        value = data.get("productPillar")
        self.product_pillar = (
            value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.product_pillar")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.source")
        value = data.get("started")
        self.started = value if type(value) in NUMBER else mismatch(value, "ArchivedWorkLedgerRowTask.started")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "ArchivedWorkLedgerRowTask.title")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "ArchivedWorkLedgerRowTask.updated")
        value = data.get("archived")
        self.archived = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ArchivedWorkLedgerRowTask.archived")
        )
        value = data.get("completed")
        self.completed = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ArchivedWorkLedgerRowTask.completed")
        )
        value = data.get("missionID")
        self.mission_id = (
            value if type(value) is str or value is None else mismatch(value, "ArchivedWorkLedgerRowTask.mission_id")
        )
        value = data.get("missionSessionID")
        self.mission_session_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ArchivedWorkLedgerRowTask.mission_session_id")
        )
        return self
