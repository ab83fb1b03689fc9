from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AuthorizingMessage(Model):
    _wire: ClassVar = {"message_id": "messageID", "session_id": "sessionID", "task_id": "taskID"}

    message_id: str
    session_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AuthorizingMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "AuthorizingMessage.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "AuthorizingMessage.session_id")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "AuthorizingMessage.task_id")
        return self
