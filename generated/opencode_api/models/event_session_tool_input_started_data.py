from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionToolInputStartedData(Model):
    _wire: ClassVar = {
        "id": "id",
        "assistant_message_id": "assistantMessageID",
        "name": "name",
        "session_id": "sessionID",
    }

    id: str
    assistant_message_id: str
    name: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionToolInputStartedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventSessionToolInputStartedData.id")
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionToolInputStartedData.assistant_message_id")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "EventSessionToolInputStartedData.name")
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventSessionToolInputStartedData.session_id")
        )
        return self
