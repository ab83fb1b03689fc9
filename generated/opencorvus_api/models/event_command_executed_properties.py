from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventCommandExecutedProperties(Model):
    _wire: ClassVar = {"arguments": "arguments", "message_id": "messageID", "name": "name", "session_id": "sessionID"}

    arguments: str
    message_id: str
    name: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventCommandExecutedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("arguments")
        self.arguments = value if type(value) is str else mismatch(value, "EventCommandExecutedProperties.arguments")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "EventCommandExecutedProperties.message_id")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "EventCommandExecutedProperties.name")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventCommandExecutedProperties.session_id")
        return self
