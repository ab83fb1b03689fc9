from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RetryPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "attempt": "attempt",
        "error": "error",
        "message_id": "messageID",
        "session_id": "sessionID",
        "time": "time",
        "order_key": "orderKey",
    }

    id: str
    type: Literal["retry"] = "retry"
    attempt: float
    error: _models.APIErrorBody
    message_id: str
    session_id: str
    time: _models.CreatedTime
    order_key: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RetryPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "RetryPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "RetryPart.type")
        value = data.get("attempt")
        self.attempt = value if type(value) in NUMBER else mismatch(value, "RetryPart.attempt")
        value = data.get("error")
        self.error = _models.APIErrorBody.from_dict(value)
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "RetryPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "RetryPart.session_id")
        value = data.get("time")
        self.time = _models.CreatedTime.from_dict(value)
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "RetryPart.order_key")
        return self
