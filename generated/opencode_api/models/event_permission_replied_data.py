from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventPermissionRepliedData(Model):
    _wire: ClassVar = {"reply": "reply", "request_id": "requestID", "session_id": "sessionID"}

    reply: Literal["once", "always", "reject"] | str
    request_id: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventPermissionRepliedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reply")
        self.reply = value if type(value) is str else mismatch(value, "EventPermissionRepliedData.reply")
        value = data.get("requestID")
        self.request_id = value if type(value) is str else mismatch(value, "EventPermissionRepliedData.request_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventPermissionRepliedData.session_id")
        return self
