from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CompactionPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "auto": "auto",
        "message_id": "messageID",
        "session_id": "sessionID",
        "anchor_id": "anchor_id",
        "focus": "focus",
        "order_key": "orderKey",
        "overflow": "overflow",
        "tail_start_id": "tail_start_id",
    }

    id: str
    type: Literal["compaction"] = "compaction"
    auto: bool
    message_id: str
    session_id: str
    anchor_id: str | None = None
    focus: str | None = None
    order_key: str | None = None
    overflow: bool | None = None
    tail_start_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CompactionPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "CompactionPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "CompactionPart.type")
        value = data.get("auto")
        self.auto = value if type(value) is bool else mismatch(value, "CompactionPart.auto")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "CompactionPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "CompactionPart.session_id")
        value = data.get("anchor_id")
        self.anchor_id = value if type(value) is str or value is None else mismatch(value, "CompactionPart.anchor_id")
        value = data.get("focus")
        self.focus = value if type(value) is str or value is None else mismatch(value, "CompactionPart.focus")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "CompactionPart.order_key")
        value = data.get("overflow")
        self.overflow = value if type(value) is bool or value is None else mismatch(value, "CompactionPart.overflow")
        value = data.get("tail_start_id")
        self.tail_start_id = (
            value if type(value) is str or value is None else mismatch(value, "CompactionPart.tail_start_id")
        )
        return self
