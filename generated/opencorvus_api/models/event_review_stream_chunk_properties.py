from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventReviewStreamChunkProperties(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "attempt": "attempt",
        "delta": "delta",
        "kind": "kind",
        "phase": "phase",
        "review_id": "reviewID",
        "task_id": "taskID",
    }

    agent_id: str
    attempt: float
    delta: str
    kind: Literal["reasoning"] = "reasoning"
    phase: Literal["integrity"] = "integrity"
    review_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventReviewStreamChunkProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = value if type(value) is str else mismatch(value, "EventReviewStreamChunkProperties.agent_id")
        value = data.get("attempt")
        self.attempt = value if type(value) in NUMBER else mismatch(value, "EventReviewStreamChunkProperties.attempt")
        value = data.get("delta")
        self.delta = value if type(value) is str else mismatch(value, "EventReviewStreamChunkProperties.delta")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "EventReviewStreamChunkProperties.kind")
        value = data.get("phase")
        self.phase = (
            cast(Any, value) if type(value) is str else mismatch(value, "EventReviewStreamChunkProperties.phase")
        )
        value = data.get("reviewID")
        self.review_id = value if type(value) is str else mismatch(value, "EventReviewStreamChunkProperties.review_id")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventReviewStreamChunkProperties.task_id")
        return self
