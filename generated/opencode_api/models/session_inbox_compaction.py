from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInboxCompaction(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "delivery": "delivery",
        "payload": "payload",
        "session_id": "sessionID",
        "time": "time",
    }
    _required: ClassVar = ("payload",)

    id: str
    type: Literal["compaction"] = "compaction"
    delivery: Literal["steer", "queue"] | str
    payload: Any
    session_id: str
    time: _models.CreationTime

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInboxCompaction")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionInboxCompaction.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionInboxCompaction.type")
        value = data.get("delivery")
        self.delivery = value if type(value) is str else mismatch(value, "SessionInboxCompaction.delivery")
        value = data.get("payload")
        self.payload = value
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SessionInboxCompaction.session_id")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        return self
