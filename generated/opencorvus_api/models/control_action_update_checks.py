from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionUpdateChecks(Model):
    _wire: ClassVar = {"action": "action", "checks": "checks", "task_id": "taskID"}

    action: Literal["update_checks"] = "update_checks"
    checks: _models.TaskChecks
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionUpdateChecks")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionUpdateChecks.action")
        value = data.get("checks")
        self.checks = _models.TaskChecks.from_dict(value)
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ControlActionUpdateChecks.task_id")
        return self
