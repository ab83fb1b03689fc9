from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionTextStartedData(Model):
    _wire: ClassVar = {"assistant_message_id": "assistantMessageID", "ordinal": "ordinal", "session_id": "sessionID"}

    assistant_message_id: str
    ordinal: float
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionTextStartedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionTextStartedData.assistant_message_id")
        )
        value = data.get("ordinal")
        self.ordinal = value if type(value) in NUMBER else mismatch(value, "EventSessionTextStartedData.ordinal")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionTextStartedData.session_id")
        return self
