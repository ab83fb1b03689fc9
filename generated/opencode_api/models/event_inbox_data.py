from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventInboxData(Model):
    _wire: ClassVar = {"inbox_id": "inboxID", "session_id": "sessionID"}

    inbox_id: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventInboxData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("inboxID")
        self.inbox_id = value if type(value) is str else mismatch(value, "EventInboxData.inbox_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventInboxData.session_id")
        return self
