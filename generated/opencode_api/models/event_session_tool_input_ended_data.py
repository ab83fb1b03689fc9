from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionToolInputEndedData(Model):
    _wire: ClassVar = {
        "id": "id",
        "assistant_message_id": "assistantMessageID",
        "session_id": "sessionID",
        "text": "text",
    }

    id: str
    assistant_message_id: str
    session_id: str
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionToolInputEndedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventSessionToolInputEndedData.id")
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionToolInputEndedData.assistant_message_id")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionToolInputEndedData.session_id")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "EventSessionToolInputEndedData.text")
        return self
