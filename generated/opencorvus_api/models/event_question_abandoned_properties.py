from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventQuestionAbandonedProperties(Model):
    _wire: ClassVar = {
        "origin": "origin",
        "request_id": "requestID",
        "session_id": "sessionID",
        "time_resolved": "timeResolved",
    }

    origin: Literal["infrastructure"] = "infrastructure"
    request_id: str
    session_id: str
    time_resolved: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventQuestionAbandonedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("origin")
        self.origin = (
            cast(Any, value) if type(value) is str else mismatch(value, "EventQuestionAbandonedProperties.origin")
        )
        value = data.get("requestID")
        self.request_id = (
            value if type(value) is str else mismatch(value, "EventQuestionAbandonedProperties.request_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventQuestionAbandonedProperties.session_id")
        )
        value = data.get("timeResolved")
        self.time_resolved = (
            value if type(value) in NUMBER else mismatch(value, "EventQuestionAbandonedProperties.time_resolved")
        )
        return self
