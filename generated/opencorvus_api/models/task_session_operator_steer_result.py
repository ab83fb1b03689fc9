from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskSessionOperatorSteerResult(Model):
    _wire: ClassVar = {
        "request_id": "request_id",
        "session_id": "session_id",
        "task_id": "task_id",
        "wake_status": "wake_status",
    }

    request_id: str
    session_id: str
    task_id: str
    wake_status: Literal["accepted"] = "accepted"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskSessionOperatorSteerResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("request_id")
        self.request_id = value if type(value) is str else mismatch(value, "TaskSessionOperatorSteerResult.request_id")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "TaskSessionOperatorSteerResult.session_id")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "TaskSessionOperatorSteerResult.task_id")
        value = data.get("wake_status")
        self.wake_status = (
            cast(Any, value) if type(value) is str else mismatch(value, "TaskSessionOperatorSteerResult.wake_status")
        )
        return self
