from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionTextEndedData(Model):
    _wire: ClassVar = {
        "assistant_message_id": "assistantMessageID",
        "ordinal": "ordinal",
        "session_id": "sessionID",
        "text": "text",
        "native": "native",
    }

    assistant_message_id: str
    ordinal: float
    session_id: str
    text: str
    native: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionTextEndedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionTextEndedData.assistant_message_id")
        )
        value = data.get("ordinal")
        self.ordinal = value if type(value) in NUMBER else mismatch(value, "EventSessionTextEndedData.ordinal")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionTextEndedData.session_id")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "EventSessionTextEndedData.text")
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionTextEndedData.native")
        )
        return self
