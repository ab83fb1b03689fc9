from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionToolProgressData(Model):
    _wire: ClassVar = {
        "id": "id",
        "assistant_message_id": "assistantMessageID",
        "metadata": "metadata",
        "session_id": "sessionID",
    }

    id: str
    assistant_message_id: str
    metadata: dict[str, Any]
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionToolProgressData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventSessionToolProgressData.id")
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionToolProgressData.assistant_message_id")
        )
        value = data.get("metadata")
        self.metadata = value if type(value) is dict else mismatch(value, "EventSessionToolProgressData.metadata")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionToolProgressData.session_id")
        return self
