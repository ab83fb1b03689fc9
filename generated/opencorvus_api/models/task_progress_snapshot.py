from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskProgressSnapshot(Model):
    _wire: ClassVar = {
        "id": "id",
        "status": "status",
        "summary": "summary",
        "task_id": "taskID",
        "time": "time",
        "payload": "payload",
    }

    id: str
    status: Literal["created", "active", "completed", "failed", "cancelled"] | str
    summary: str
    task_id: str
    time: _models.Timestamps
    payload: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskProgressSnapshot")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "TaskProgressSnapshot.id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "TaskProgressSnapshot.status")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "TaskProgressSnapshot.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "TaskProgressSnapshot.task_id")
        value = data.get("time")
        self.time = _models.Timestamps.from_dict(value)
        value = data.get("payload")
        self.payload = (
            value if type(value) is dict or value is None else mismatch(value, "TaskProgressSnapshot.payload")
        )
        return self
