from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventAgentCoordinationRequestedProperties(Model):
    _wire: ClassVar = {
        "agent": "agent",
        "blocking": "blocking",
        "request_id": "requestID",
        "session_id": "sessionID",
        "severity": "severity",
        "summary": "summary",
        "task_id": "taskID",
    }

    agent: str
    blocking: bool
    request_id: str
    session_id: str
    severity: Literal["info", "blocked", "failure"] | str
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventAgentCoordinationRequestedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "EventAgentCoordinationRequestedProperties.agent")
        value = data.get("blocking")
        self.blocking = (
            value if type(value) is bool else mismatch(value, "EventAgentCoordinationRequestedProperties.blocking")
        )
        value = data.get("requestID")
        self.request_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRequestedProperties.request_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRequestedProperties.session_id")
        )
        value = data.get("severity")
        self.severity = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRequestedProperties.severity")
        )
        value = data.get("summary")
        self.summary = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRequestedProperties.summary")
        )
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRequestedProperties.task_id")
        )
        return self
