from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GoalAcceptance(Model):
    _wire: ClassVar = {"accepted": "accepted", "completion_decision_artifact_id": "completionDecisionArtifactID"}

    accepted: bool
    completion_decision_artifact_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GoalAcceptance")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("accepted")
        self.accepted = value if type(value) is bool else mismatch(value, "GoalAcceptance.accepted")
        value = data.get("completionDecisionArtifactID")
        self.completion_decision_artifact_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "GoalAcceptance.completion_decision_artifact_id")
        )
        return self
