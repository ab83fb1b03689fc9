from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionDeleteGoal(Model):
    _wire: ClassVar = {"action": "action", "goal_id": "goalID"}

    action: Literal["delete_goal"] = "delete_goal"
    goal_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionDeleteGoal")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionDeleteGoal.action")
        value = data.get("goalID")
        self.goal_id = value if type(value) is str else mismatch(value, "ControlActionDeleteGoal.goal_id")
        return self
