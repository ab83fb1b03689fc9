from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class StepStartPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "message_id": "messageID",
        "session_id": "sessionID",
        "order_key": "orderKey",
        "snapshot": "snapshot",
    }

    id: str
    type: Literal["step-start"] = "step-start"
    message_id: str
    session_id: str
    order_key: str | None = None
    snapshot: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "StepStartPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "StepStartPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "StepStartPart.type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "StepStartPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "StepStartPart.session_id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "StepStartPart.order_key")
        value = data.get("snapshot")
        self.snapshot = value if type(value) is str or value is None else mismatch(value, "StepStartPart.snapshot")
        return self
