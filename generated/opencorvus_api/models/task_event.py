from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskEvent(Model):
    _wire: ClassVar = {
        "type": "type",
        "emitted_at": "emittedAt",
        "event_id": "event_id",
        "order_key": "orderKey",
        "payload": "payload",
        "summary": "summary",
        "task_id": "task_id",
        "timestamp": "timestamp",
        "causation_id": "causation_id",
        "correlation_id": "correlation_id",
        "live_epoch": "live_epoch",
        "live_sequence": "live_sequence",
        "notify": "notify",
        "sequence": "sequence",
        "session_id": "session_id",
        "source": "source",
    }

    type: str
    emitted_at: int
    event_id: str
    order_key: str
    payload: dict[str, Any]
    summary: str
    task_id: str
    timestamp: float
    causation_id: str | None = None
    correlation_id: str | None = None
    live_epoch: int | None = None
    live_sequence: int | None = None
    notify: _models.EventNotification | None = None
    sequence: int | None = None
    session_id: str | None = None
    source: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskEvent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "TaskEvent.type")
        value = data.get("emittedAt")
        self.emitted_at = value if type(value) in NUMBER else mismatch(value, "TaskEvent.emitted_at")
        value = data.get("event_id")
        self.event_id = value if type(value) is str else mismatch(value, "TaskEvent.event_id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "TaskEvent.order_key")
        value = data.get("payload")
        self.payload = value if type(value) is dict else mismatch(value, "TaskEvent.payload")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "TaskEvent.summary")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "TaskEvent.task_id")
        value = data.get("timestamp")
        self.timestamp = value if type(value) in NUMBER else mismatch(value, "TaskEvent.timestamp")
        value = data.get("causation_id")
        self.causation_id = value if type(value) is str or value is None else mismatch(value, "TaskEvent.causation_id")
        value = data.get("correlation_id")
        self.correlation_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskEvent.correlation_id")
        )
        value = data.get("live_epoch")
        self.live_epoch = value if type(value) in NUMBER or value is None else mismatch(value, "TaskEvent.live_epoch")
        value = data.get("live_sequence")
        self.live_sequence = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskEvent.live_sequence")
        )
        value = data.get("notify")
        self.notify = None if value is None else _models.EventNotification.from_dict(value)
        value = data.get("sequence")
        self.sequence = value if type(value) in NUMBER or value is None else mismatch(value, "TaskEvent.sequence")
        value = data.get("session_id")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "TaskEvent.session_id")
        value = data.get("source")
        self.source = value if type(value) is str or value is None else mismatch(value, "TaskEvent.source")
        return self
