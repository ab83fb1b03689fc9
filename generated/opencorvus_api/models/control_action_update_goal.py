from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionUpdateGoal(Model):
    _wire: ClassVar = {
        "acceptance_specs": "acceptance_specs",
        "action": "action",
        "goal_id": "goalID",
        "title": "title",
    }

    acceptance_specs: list[_models.AcceptanceSpec]
    action: Literal["update_goal"] = "update_goal"
    goal_id: str
    title: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionUpdateGoal")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acceptance_specs")
        self.acceptance_specs = (
            [_models.AcceptanceSpec.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ControlActionUpdateGoal.acceptance_specs")
        )
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionUpdateGoal.action")
        value = data.get("goalID")
        self.goal_id = value if type(value) is str else mismatch(value, "ControlActionUpdateGoal.goal_id")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "ControlActionUpdateGoal.title")
        return self
