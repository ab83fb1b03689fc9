from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInboxSynthetic(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "delivery": "delivery",
        "payload": "payload",
        "session_id": "sessionID",
        "time": "time",
    }

    id: str
    type: Literal["synthetic"] = "synthetic"
    delivery: Literal["steer", "queue"] | str
    payload: _models.SessionInboxSyntheticPayload
    session_id: str
    time: _models.CreationTime

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInboxSynthetic")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionInboxSynthetic.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionInboxSynthetic.type")
        value = data.get("delivery")
        self.delivery = value if type(value) is str else mismatch(value, "SessionInboxSynthetic.delivery")
        value = data.get("payload")
        self.payload = _models.SessionInboxSyntheticPayload.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SessionInboxSynthetic.session_id")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        return self
