from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressDecision(Model):
    _wire: ClassVar = {"assistant_message_id": "assistantMessageID", "command": "command", "receipt_id": "receiptID"}

    assistant_message_id: str
    command: str
    receipt_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressDecision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "TaskIngressDecision.assistant_message_id")
        )
        value = data.get("command")
        self.command = value if type(value) is str else mismatch(value, "TaskIngressDecision.command")
        value = data.get("receiptID")
        self.receipt_id = value if type(value) is str else mismatch(value, "TaskIngressDecision.receipt_id")
        return self
