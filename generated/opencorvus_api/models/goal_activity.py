from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GoalActivity(Model):
    _wire: ClassVar = {
        "active_session_ids": "activeSessionIDs",
        "evidence_artifact_ids": "evidenceArtifactIDs",
        "session_ids": "sessionIDs",
    }

    active_session_ids: list[str]
    evidence_artifact_ids: list[str]
    session_ids: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GoalActivity")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activeSessionIDs")
        self.active_session_ids = (
            [item if type(item) is str else mismatch(item, "GoalActivity.active_session_ids") for item in value]
            if type(value) is list
            else mismatch(value, "GoalActivity.active_session_ids")
        )
        value = data.get("evidenceArtifactIDs")
        self.evidence_artifact_ids = (
            [item if type(item) is str else mismatch(item, "GoalActivity.evidence_artifact_ids") for item in value]
            if type(value) is list
            else mismatch(value, "GoalActivity.evidence_artifact_ids")
        )
        value = data.get("sessionIDs")
        self.session_ids = (
            [item if type(item) is str else mismatch(item, "GoalActivity.session_ids") for item in value]
            if type(value) is list
            else mismatch(value, "GoalActivity.session_ids")
        )
        return self
