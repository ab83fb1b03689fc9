from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PanelReplyToolResultRef(Model):
    _wire: ClassVar = {
        "call_id": "call_id",
        "message_id": "message_id",
        "part_id": "part_id",
        "session_id": "session_id",
        "tool_name": "tool_name",
    }

    call_id: str
    message_id: str
    part_id: str
    session_id: str
    tool_name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PanelReplyToolResultRef")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("call_id")
        self.call_id = value if type(value) is str else mismatch(value, "PanelReplyToolResultRef.call_id")
        value = data.get("message_id")
        self.message_id = value if type(value) is str else mismatch(value, "PanelReplyToolResultRef.message_id")
        value = data.get("part_id")
        self.part_id = value if type(value) is str else mismatch(value, "PanelReplyToolResultRef.part_id")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "PanelReplyToolResultRef.session_id")
        value = data.get("tool_name")
        self.tool_name = value if type(value) is str else mismatch(value, "PanelReplyToolResultRef.tool_name")
        return self
