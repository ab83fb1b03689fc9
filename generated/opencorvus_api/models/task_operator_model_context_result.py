from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskOperatorModelContextResult(Model):
    _wire: ClassVar = {"agent": "agent", "model": "model", "session_id": "sessionID", "task_id": "taskID"}

    agent: str
    model: _models.ModelRef
    session_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskOperatorModelContextResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "TaskOperatorModelContextResult.agent")
        value = data.get("model")
        self.model = _models.ModelRef.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "TaskOperatorModelContextResult.session_id")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "TaskOperatorModelContextResult.task_id")
        return self
