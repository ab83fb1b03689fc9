from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionSendTaskMessage(Model):
    _wire: ClassVar = {
        "action": "action",
        "source": "source",
        "task_id": "taskID",
        "text": "text",
        "model": "model",
        "user_id": "user_id",
    }

    action: Literal["send_task_message"] = "send_task_message"
    source: str
    task_id: str
    text: str
    model: str | None = None
    user_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionSendTaskMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionSendTaskMessage.action")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "ControlActionSendTaskMessage.source")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ControlActionSendTaskMessage.task_id")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "ControlActionSendTaskMessage.text")
        value = data.get("model")
        self.model = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionSendTaskMessage.model")
        )
        value = data.get("user_id")
        self.user_id = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionSendTaskMessage.user_id")
        )
        return self
