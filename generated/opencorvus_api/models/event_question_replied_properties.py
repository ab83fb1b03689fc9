from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventQuestionRepliedProperties(Model):
    _wire: ClassVar = {
        "answers": "answers",
        "request_id": "requestID",
        "session_id": "sessionID",
        "time_resolved": "timeResolved",
        "automatic": "automatic",
        "user_input": "userInput",
    }

    answers: list[list[str]]
    request_id: str
    session_id: str
    time_resolved: int
    automatic: bool | None = None
    user_input: _models.UserInput | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventQuestionRepliedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("answers")
        self.answers = (
            [
                [
                    item_ if type(item_) is str else mismatch(item_, "EventQuestionRepliedProperties.answers")
                    for item_ in item
                ]
                if type(item) is list
                else mismatch(item, "EventQuestionRepliedProperties.answers")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "EventQuestionRepliedProperties.answers")
        )
        value = data.get("requestID")
        self.request_id = value if type(value) is str else mismatch(value, "EventQuestionRepliedProperties.request_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventQuestionRepliedProperties.session_id")
        value = data.get("timeResolved")
        self.time_resolved = (
            value if type(value) in NUMBER else mismatch(value, "EventQuestionRepliedProperties.time_resolved")
        )
        value = data.get("automatic")
        self.automatic = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "EventQuestionRepliedProperties.automatic")
        )
        value = data.get("userInput")
        self.user_input = None if value is None else _models.UserInput.from_dict(value)
        return self
