from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMailboxAcknowledgedProperties(Model):
    _wire: ClassVar = {"action": "action", "message_id": "messageID", "summary": "summary", "task_id": "taskID"}

    action: Literal["read", "archive", "restore", "delete"] | str
    message_id: str
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMailboxAcknowledgedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = value if type(value) is str else mismatch(value, "EventMailboxAcknowledgedProperties.action")
        value = data.get("messageID")
        self.message_id = (
            value if type(value) is str else mismatch(value, "EventMailboxAcknowledgedProperties.message_id")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventMailboxAcknowledgedProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventMailboxAcknowledgedProperties.task_id")
        return self
