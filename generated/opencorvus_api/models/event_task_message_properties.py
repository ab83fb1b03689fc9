from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskMessageProperties(Model):
    _wire: ClassVar = {"message_id": "messageID", "source": "source", "summary": "summary", "task_id": "taskID"}

    message_id: str
    source: str
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskMessageProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "EventTaskMessageProperties.message_id")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "EventTaskMessageProperties.source")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventTaskMessageProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventTaskMessageProperties.task_id")
        return self
