from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionTextDeltaData(Model):
    _wire: ClassVar = {
        "assistant_message_id": "assistantMessageID",
        "delta": "delta",
        "ordinal": "ordinal",
        "session_id": "sessionID",
    }

    assistant_message_id: str
    delta: str
    ordinal: float
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionTextDeltaData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionTextDeltaData.assistant_message_id")
        )
        value = data.get("delta")
        self.delta = value if type(value) is str else mismatch(value, "EventSessionTextDeltaData.delta")
        value = data.get("ordinal")
        self.ordinal = value if type(value) in NUMBER else mismatch(value, "EventSessionTextDeltaData.ordinal")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionTextDeltaData.session_id")
        return self
