from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionCompleteMission(Model):
    _wire: ClassVar = {"action": "action", "summary": "summary", "task_acceptances": "task_acceptances"}

    action: Literal["complete_mission"] = "complete_mission"
    summary: str
    task_acceptances: list[_models.ControlActionCompleteMissionTaskAcceptance]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionCompleteMission")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionCompleteMission.action")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "ControlActionCompleteMission.summary")
        value = data.get("task_acceptances")
        self.task_acceptances = (
            [_models.ControlActionCompleteMissionTaskAcceptance.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ControlActionCompleteMission.task_acceptances")
        )
        return self
