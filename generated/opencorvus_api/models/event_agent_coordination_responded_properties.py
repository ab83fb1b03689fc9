from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventAgentCoordinationRespondedProperties(Model):
    _wire: ClassVar = {
        "action_id": "actionID",
        "decision": "decision",
        "request_id": "requestID",
        "response_id": "responseID",
        "session_id": "sessionID",
        "summary": "summary",
        "task_id": "taskID",
    }

    action_id: str
    decision: Literal["cancel_worker", "redispatch", "fail_task", "ask_user", "acknowledge_terminal"] | str
    request_id: str
    response_id: str
    session_id: str
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventAgentCoordinationRespondedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("actionID")
        self.action_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRespondedProperties.action_id")
        )
        value = data.get("decision")
        self.decision = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRespondedProperties.decision")
        )
        value = data.get("requestID")
        self.request_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRespondedProperties.request_id")
        )
        value = data.get("responseID")
        self.response_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRespondedProperties.response_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRespondedProperties.session_id")
        )
        value = data.get("summary")
        self.summary = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRespondedProperties.summary")
        )
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str else mismatch(value, "EventAgentCoordinationRespondedProperties.task_id")
        )
        return self
