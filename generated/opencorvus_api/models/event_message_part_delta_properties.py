from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMessagePartDeltaProperties(Model):
    _wire: ClassVar = {
        "delta": "delta",
        "field": "field",
        "message_id": "messageID",
        "part_id": "partID",
        "session_id": "sessionID",
    }

    delta: str
    field: str
    message_id: str
    part_id: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMessagePartDeltaProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("delta")
        self.delta = value if type(value) is str else mismatch(value, "EventMessagePartDeltaProperties.delta")
        value = data.get("field")
        self.field = value if type(value) is str else mismatch(value, "EventMessagePartDeltaProperties.field")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "EventMessagePartDeltaProperties.message_id")
        value = data.get("partID")
        self.part_id = value if type(value) is str else mismatch(value, "EventMessagePartDeltaProperties.part_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventMessagePartDeltaProperties.session_id")
        return self
