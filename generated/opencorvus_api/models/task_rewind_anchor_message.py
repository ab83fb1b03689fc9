from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskRewindAnchorMessage(Model):
    _wire: ClassVar = {"kind": "kind", "message_id": "messageID", "session_id": "sessionID", "part_id": "partID"}

    kind: Literal["message"] = "message"
    message_id: str
    session_id: str
    part_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskRewindAnchorMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "TaskRewindAnchorMessage.kind")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "TaskRewindAnchorMessage.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "TaskRewindAnchorMessage.session_id")
        value = data.get("partID")
        self.part_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskRewindAnchorMessage.part_id")
        )
        return self
