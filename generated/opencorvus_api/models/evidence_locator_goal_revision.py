from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvidenceLocatorGoalRevision(Model):
    _wire: ClassVar = {"goal_id": "goal_id", "source": "source"}

    goal_id: str
    source: Literal["goal_revision"] = "goal_revision"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvidenceLocatorGoalRevision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("goal_id")
        self.goal_id = value if type(value) is str else mismatch(value, "EvidenceLocatorGoalRevision.goal_id")
        value = data.get("source")
        self.source = cast(Any, value) if type(value) is str else mismatch(value, "EvidenceLocatorGoalRevision.source")
        return self
