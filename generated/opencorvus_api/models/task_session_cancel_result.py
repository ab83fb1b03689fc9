from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskSessionCancelResult(Model):
    _wire: ClassVar = {"cancelled": "cancelled", "session_id": "session_id", "task_id": "task_id"}

    cancelled: bool
    session_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskSessionCancelResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cancelled")
        self.cancelled = value if type(value) is bool else mismatch(value, "TaskSessionCancelResult.cancelled")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "TaskSessionCancelResult.session_id")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "TaskSessionCancelResult.task_id")
        return self
