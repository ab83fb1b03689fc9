from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ReasoningPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "message_id": "messageID",
        "session_id": "sessionID",
        "text": "text",
        "time": "time",
        "metadata": "metadata",
        "order_key": "orderKey",
    }

    id: str
    type: Literal["reasoning"] = "reasoning"
    message_id: str
    session_id: str
    text: str
    time: _models.PartTime
    metadata: dict[str, Any] | None = None
    order_key: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ReasoningPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ReasoningPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ReasoningPart.type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "ReasoningPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "ReasoningPart.session_id")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "ReasoningPart.text")
        value = data.get("time")
        self.time = _models.PartTime.from_dict(value)
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "ReasoningPart.metadata")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "ReasoningPart.order_key")
        return self
