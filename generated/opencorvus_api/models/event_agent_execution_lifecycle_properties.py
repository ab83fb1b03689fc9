from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventAgentExecutionLifecycleProperties(Model):
    _wire: ClassVar = {
        "input_message_id": "inputMessageID",
        "order_key": "orderKey",
        "session_id": "sessionID",
        "status": "status",
        "task_id": "taskID",
    }

    input_message_id: str
    order_key: str
    session_id: str
    status: _models.SessionStatus
    task_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventAgentExecutionLifecycleProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("inputMessageID")
        self.input_message_id = (
            value if type(value) is str else mismatch(value, "EventAgentExecutionLifecycleProperties.input_message_id")
        )
        value = data.get("orderKey")
        self.order_key = (
            value if type(value) is str else mismatch(value, "EventAgentExecutionLifecycleProperties.order_key")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventAgentExecutionLifecycleProperties.session_id")
        )
        value = data.get("status")
        self.status = (
            _unions.session_status(value)
            if type(value) is dict
            else mismatch(value, "EventAgentExecutionLifecycleProperties.status")
        )
        value = data.get("taskID")
        self.task_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventAgentExecutionLifecycleProperties.task_id")
        )
        return self
