from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionEvent(Model):
    _wire: ClassVar = {
        "type": "type",
        "emitted_at": "emittedAt",
        "event_id": "event_id",
        "order_key": "orderKey",
        "payload": "payload",
        "session_id": "session_id",
        "summary": "summary",
        "timestamp": "timestamp",
        "notify": "notify",
        "sequence": "sequence",
    }

    type: str
    emitted_at: int
    event_id: str
    order_key: str
    payload: dict[str, Any]
    session_id: str
    summary: str
    timestamp: float
    notify: _models.EventNotification | None = None
    sequence: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionEvent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "SessionEvent.type")
        value = data.get("emittedAt")
        self.emitted_at = value if type(value) in NUMBER else mismatch(value, "SessionEvent.emitted_at")
        value = data.get("event_id")
        self.event_id = value if type(value) is str else mismatch(value, "SessionEvent.event_id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionEvent.order_key")
        value = data.get("payload")
        self.payload = value if type(value) is dict else mismatch(value, "SessionEvent.payload")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "SessionEvent.session_id")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "SessionEvent.summary")
        value = data.get("timestamp")
        self.timestamp = value if type(value) in NUMBER else mismatch(value, "SessionEvent.timestamp")
        value = data.get("notify")
        self.notify = None if value is None else _models.EventNotification.from_dict(value)
        value = data.get("sequence")
        self.sequence = value if type(value) in NUMBER or value is None else mismatch(value, "SessionEvent.sequence")
        return self
