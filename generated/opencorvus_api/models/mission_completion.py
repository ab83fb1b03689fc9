from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionCompletion(Model):
    _wire: ClassVar = {
        "message_id": "messageID",
        "summary": "summary",
        "time_recorded": "timeRecorded",
        "tool_call_id": "toolCallID",
        "tool_part_id": "toolPartID",
    }

    message_id: str
    summary: str
    time_recorded: float
    tool_call_id: str
    tool_part_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionCompletion")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "MissionCompletion.message_id")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "MissionCompletion.summary")
        value = data.get("timeRecorded")
        self.time_recorded = value if type(value) in NUMBER else mismatch(value, "MissionCompletion.time_recorded")
        value = data.get("toolCallID")
        self.tool_call_id = value if type(value) is str else mismatch(value, "MissionCompletion.tool_call_id")
        value = data.get("toolPartID")
        self.tool_part_id = value if type(value) is str else mismatch(value, "MissionCompletion.tool_part_id")
        return self
