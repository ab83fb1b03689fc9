from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventQuestionRejectedProperties(Model):
    _wire: ClassVar = {
        "origin": "origin",
        "request_id": "requestID",
        "session_id": "sessionID",
        "time_resolved": "timeResolved",
        "user_input": "userInput",
    }

    origin: Literal["operator"] = "operator"
    request_id: str
    session_id: str
    time_resolved: int
    user_input: _models.UserInput | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventQuestionRejectedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("origin")
        self.origin = (
            cast(Any, value) if type(value) is str else mismatch(value, "EventQuestionRejectedProperties.origin")
        )
        value = data.get("requestID")
        self.request_id = value if type(value) is str else mismatch(value, "EventQuestionRejectedProperties.request_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventQuestionRejectedProperties.session_id")
        value = data.get("timeResolved")
        self.time_resolved = (
            value if type(value) in NUMBER else mismatch(value, "EventQuestionRejectedProperties.time_resolved")
        )
        value = data.get("userInput")
        self.user_input = None if value is None else _models.UserInput.from_dict(value)
        return self
