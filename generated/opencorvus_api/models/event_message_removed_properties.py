from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMessageRemovedProperties(Model):
    _wire: ClassVar = {"message_id": "messageID", "session_id": "sessionID"}

    message_id: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMessageRemovedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "EventMessageRemovedProperties.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventMessageRemovedProperties.session_id")
        return self
