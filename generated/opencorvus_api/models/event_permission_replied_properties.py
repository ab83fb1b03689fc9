from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventPermissionRepliedProperties(Model):
    _wire: ClassVar = {
        "actor_id": "actorID",
        "auto_reply": "autoReply",
        "decision": "decision",
        "request_id": "requestID",
        "session_id": "sessionID",
        "user_input": "userInput",
    }

    actor_id: str
    auto_reply: bool
    decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str
    request_id: str
    session_id: str
    user_input: _models.UserInput | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventPermissionRepliedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("actorID")
        self.actor_id = value if type(value) is str else mismatch(value, "EventPermissionRepliedProperties.actor_id")
        value = data.get("autoReply")
        self.auto_reply = (
            value if type(value) is bool else mismatch(value, "EventPermissionRepliedProperties.auto_reply")
        )
        value = data.get("decision")
        self.decision = value if type(value) is str else mismatch(value, "EventPermissionRepliedProperties.decision")
        value = data.get("requestID")
        self.request_id = (
            value if type(value) is str else mismatch(value, "EventPermissionRepliedProperties.request_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventPermissionRepliedProperties.session_id")
        )
        value = data.get("userInput")
        self.user_input = None if value is None else _models.UserInput.from_dict(value)
        return self
