from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerEventMailboxChanged(Model):
    _wire: ClassVar = {
        "type": "type",
        "message_id": "messageID",
        "sequence": "sequence",
        "source_type": "sourceType",
        "task_id": "taskID",
    }
    _required: ClassVar = ("task_id",)

    type: Literal["mailbox.changed"] = "mailbox.changed"
    message_id: str
    sequence: float
    source_type: str
    task_id: str | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerEventMailboxChanged")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerEventMailboxChanged.type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "WorkLedgerEventMailboxChanged.message_id")
        value = data.get("sequence")
        self.sequence = value if type(value) in NUMBER else mismatch(value, "WorkLedgerEventMailboxChanged.sequence")
        value = data.get("sourceType")
        self.source_type = value if type(value) is str else mismatch(value, "WorkLedgerEventMailboxChanged.source_type")
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str or value is None else mismatch(value, "WorkLedgerEventMailboxChanged.task_id")
        )
        return self
