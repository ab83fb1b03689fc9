from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PendingQuestion(Model):
    _wire: ClassVar = {
        "id": "id",
        "order_key": "orderKey",
        "questions": "questions",
        "session_id": "sessionID",
        "time_created": "timeCreated",
        "automatic": "automatic",
        "expiry": "expiry",
        "tool": "tool",
    }

    id: str
    order_key: str
    questions: list[_models.QuestionInfo]
    session_id: str
    time_created: int
    automatic: _models.QuestionRequestAutomatic | None = None
    expiry: _models.QuestionExpiry | None = None
    tool: _models.QuestionRequestTool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PendingQuestion")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PendingQuestion.id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "PendingQuestion.order_key")
        value = data.get("questions")
        self.questions = (
            [_models.QuestionInfo.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "PendingQuestion.questions")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "PendingQuestion.session_id")
        value = data.get("timeCreated")
        self.time_created = value if type(value) in NUMBER else mismatch(value, "PendingQuestion.time_created")
        value = data.get("automatic")
        self.automatic = None if value is None else _models.QuestionRequestAutomatic.from_dict(value)
        value = data.get("expiry")
        self.expiry = None if value is None else _models.QuestionExpiry.from_dict(value)
        value = data.get("tool")
        self.tool = None if value is None else _models.QuestionRequestTool.from_dict(value)
        return self
