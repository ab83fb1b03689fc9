from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventReviewStreamStartedProperties(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "phase": "phase",
        "review_id": "reviewID",
        "task_id": "taskID",
        "session_id": "sessionID",
    }

    agent_id: str
    phase: Literal["integrity"] = "integrity"
    review_id: str
    task_id: str
    session_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventReviewStreamStartedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = value if type(value) is str else mismatch(value, "EventReviewStreamStartedProperties.agent_id")
        value = data.get("phase")
        self.phase = (
            cast(Any, value) if type(value) is str else mismatch(value, "EventReviewStreamStartedProperties.phase")
        )
        value = data.get("reviewID")
        self.review_id = (
            value if type(value) is str else mismatch(value, "EventReviewStreamStartedProperties.review_id")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventReviewStreamStartedProperties.task_id")
        value = data.get("sessionID")
        self.session_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventReviewStreamStartedProperties.session_id")
        )
        return self
