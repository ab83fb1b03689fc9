from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBinding(Model):
    _wire: ClassVar = {
        "id": "id",
        "channel": "channel",
        "platform": "platform",
        "task_id": "task_id",
        "thread": "thread",
        "payload": "payload",
        "time_created": "time_created",
        "time_updated": "time_updated",
    }

    id: str
    channel: str
    platform: str
    task_id: str
    thread: str
    payload: dict[str, Any] | None = None
    time_created: float | None = None
    time_updated: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBinding")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "TaskBinding.id")
        value = data.get("channel")
        self.channel = value if type(value) is str else mismatch(value, "TaskBinding.channel")
        value = data.get("platform")
        self.platform = value if type(value) is str else mismatch(value, "TaskBinding.platform")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "TaskBinding.task_id")
        value = data.get("thread")
        self.thread = value if type(value) is str else mismatch(value, "TaskBinding.thread")
        value = data.get("payload")
        self.payload = value if type(value) is dict or value is None else mismatch(value, "TaskBinding.payload")
        value = data.get("time_created")
        self.time_created = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskBinding.time_created")
        )
        value = data.get("time_updated")
        self.time_updated = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskBinding.time_updated")
        )
        return self
