from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardArchitectDecision(Model):
    _wire: ClassVar = {"goal_id": "goalID", "key": "key", "reason": "reason", "value": "value"}
    _required: ClassVar = ("goal_id",)

    goal_id: str | None
    key: str
    reason: str
    value: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardArchitectDecision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("goalID")
        self.goal_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskBoardArchitectDecision.goal_id")
        )
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "TaskBoardArchitectDecision.key")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "TaskBoardArchitectDecision.reason")
        value = data.get("value")
        self.value = value if type(value) is str else mismatch(value, "TaskBoardArchitectDecision.value")
        return self
