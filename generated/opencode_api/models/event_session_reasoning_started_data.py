from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionReasoningStartedData(Model):
    _wire: ClassVar = {
        "assistant_message_id": "assistantMessageID",
        "ordinal": "ordinal",
        "session_id": "sessionID",
        "native": "native",
    }

    assistant_message_id: str
    ordinal: float
    session_id: str
    native: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionReasoningStartedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionReasoningStartedData.assistant_message_id")
        )
        value = data.get("ordinal")
        self.ordinal = value if type(value) in NUMBER else mismatch(value, "EventSessionReasoningStartedData.ordinal")
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventSessionReasoningStartedData.session_id")
        )
        value = data.get("native")
        self.native = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "EventSessionReasoningStartedData.native")
        )
        return self
