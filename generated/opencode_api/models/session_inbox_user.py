from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInboxUser(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "delivery": "delivery",
        "payload": "payload",
        "session_id": "sessionID",
        "time": "time",
    }

    id: str
    type: Literal["user"] = "user"
    delivery: Literal["steer", "queue"] | str
    payload: _models.SessionInboxUserPayload
    session_id: str
    time: _models.CreationTime

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInboxUser")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionInboxUser.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionInboxUser.type")
        value = data.get("delivery")
        self.delivery = value if type(value) is str else mismatch(value, "SessionInboxUser.delivery")
        value = data.get("payload")
        self.payload = _models.SessionInboxUserPayload.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SessionInboxUser.session_id")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        return self
