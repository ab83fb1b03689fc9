from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventQuestionExpiredProperties(Model):
    _wire: ClassVar = {
        "origin": "origin",
        "request_id": "requestID",
        "session_id": "sessionID",
        "time_expires": "timeExpires",
        "time_resolved": "timeResolved",
    }

    origin: Literal["deadline"] = "deadline"
    request_id: str
    session_id: str
    time_expires: int
    time_resolved: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventQuestionExpiredProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("origin")
        self.origin = (
            cast(Any, value) if type(value) is str else mismatch(value, "EventQuestionExpiredProperties.origin")
        )
        value = data.get("requestID")
        self.request_id = value if type(value) is str else mismatch(value, "EventQuestionExpiredProperties.request_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventQuestionExpiredProperties.session_id")
        value = data.get("timeExpires")
        self.time_expires = (
            value if type(value) in NUMBER else mismatch(value, "EventQuestionExpiredProperties.time_expires")
        )
        value = data.get("timeResolved")
        self.time_resolved = (
            value if type(value) in NUMBER else mismatch(value, "EventQuestionExpiredProperties.time_resolved")
        )
        return self
