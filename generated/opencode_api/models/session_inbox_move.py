from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInboxMove(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "delivery": "delivery",
        "payload": "payload",
        "session_id": "sessionID",
        "time": "time",
    }

    id: str
    type: Literal["move"] = "move"
    delivery: Literal["steer", "queue"] | str
    payload: _models.SessionInboxMovePayload
    session_id: str
    time: _models.CreationTime

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInboxMove")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionInboxMove.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionInboxMove.type")
        value = data.get("delivery")
        self.delivery = value if type(value) is str else mismatch(value, "SessionInboxMove.delivery")
        value = data.get("payload")
        self.payload = _models.SessionInboxMovePayload.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SessionInboxMove.session_id")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        return self
