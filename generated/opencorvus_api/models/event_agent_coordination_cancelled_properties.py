from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventAgentCoordinationCancelledProperties(Model):
    _wire: ClassVar = {"request_id": "requestID", "session_id": "sessionID", "summary": "summary", "task_id": "taskID"}

    request_id: str
    session_id: str
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventAgentCoordinationCancelledProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("requestID")
        self.request_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationCancelledProperties.request_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationCancelledProperties.session_id")
        )
        value = data.get("summary")
        self.summary = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationCancelledProperties.summary")
        )
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationCancelledProperties.task_id")
        )
        return self
