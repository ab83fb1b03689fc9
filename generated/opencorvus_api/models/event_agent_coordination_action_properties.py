from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventAgentCoordinationActionProperties(Model):
    _wire: ClassVar = {
        "action": "action",
        "action_id": "actionID",
        "request_id": "requestID",
        "response_id": "responseID",
        "session_id": "sessionID",
        "status": "status",
        "summary": "summary",
        "task_id": "taskID",
    }

    action: Literal["cancel_worker", "redispatch_worker", "fail_task", "ask_user", "acknowledge_terminal"] | str
    action_id: str
    request_id: str
    response_id: str
    session_id: str
    status: Literal["pending", "completed", "failed"] | str
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventAgentCoordinationActionProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = value if type(value) is str else mismatch(value, "EventAgentCoordinationActionProperties.action")
        value = data.get("actionID")
        self.action_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationActionProperties.action_id")
        )
        value = data.get("requestID")
        self.request_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationActionProperties.request_id")
        )
        value = data.get("responseID")
        self.response_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationActionProperties.response_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationActionProperties.session_id")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "EventAgentCoordinationActionProperties.status")
        value = data.get("summary")
        self.summary = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationActionProperties.summary")
        )
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationActionProperties.task_id")
        )
        return self
