from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventReviewStreamProgressProperties(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "attempt": "attempt",
        "elapsed_ms": "elapsedMs",
        "phase": "phase",
        "review_id": "reviewID",
        "task_id": "taskID",
        "activity": "activity",
        "current_step": "currentStep",
        "reviewer_id": "reviewerID",
        "round_id": "roundID",
        "summary": "summary",
    }

    agent_id: str
    attempt: float
    elapsed_ms: float
    phase: Literal["integrity"] = "integrity"
    review_id: str
    task_id: str
    activity: str | None = None
    current_step: Literal["manifest", "runtime", "visual", "specialist", "agent", "post_repair"] | str | None = None
    reviewer_id: str | None = None
    round_id: str | None = None
    summary: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventReviewStreamProgressProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = value if type(value) is str else mismatch(value, "EventReviewStreamProgressProperties.agent_id")
        value = data.get("attempt")
        self.attempt = (
            value if type(value) in NUMBER else mismatch(value, "EventReviewStreamProgressProperties.attempt")
        )
        value = data.get("elapsedMs")
        self.elapsed_ms = (
            value if type(value) in NUMBER else mismatch(value, "EventReviewStreamProgressProperties.elapsed_ms")
        )
        value = data.get("phase")
        self.phase = (
            cast(Any, value) if type(value) is str else mismatch(value, "EventReviewStreamProgressProperties.phase")
        )
        value = data.get("reviewID")
        self.review_id = (
            value if type(value) is str else mismatch(value, "EventReviewStreamProgressProperties.review_id")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventReviewStreamProgressProperties.task_id")
        value = data.get("activity")
        self.activity = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventReviewStreamProgressProperties.activity")
        )
        value = data.get("currentStep")
        self.current_step = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventReviewStreamProgressProperties.current_step")
        )
        value = data.get("reviewerID")
        self.reviewer_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventReviewStreamProgressProperties.reviewer_id")
        )
        value = data.get("roundID")
        self.round_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventReviewStreamProgressProperties.round_id")
        )
        value = data.get("summary")
        self.summary = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventReviewStreamProgressProperties.summary")
        )
        return self
