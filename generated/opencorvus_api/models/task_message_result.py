from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskMessageResult(Model):
    _wire: ClassVar = {
        "message": "message",
        "wake_status": "wake_status",
        "ingress_id": "ingress_id",
        "user_message": "user_message",
    }

    message: str
    wake_status: Literal["accepted", "not_woken"] | str
    ingress_id: str | None = None
    user_message: _models.TaskMessageUserMessage | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskMessageResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "TaskMessageResult.message")
        value = data.get("wake_status")
        self.wake_status = value if type(value) is str else mismatch(value, "TaskMessageResult.wake_status")
        value = data.get("ingress_id")
        self.ingress_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskMessageResult.ingress_id")
        )
        value = data.get("user_message")
        self.user_message = None if value is None else _models.TaskMessageUserMessage.from_dict(value)
        return self
