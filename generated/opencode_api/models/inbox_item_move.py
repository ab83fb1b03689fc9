from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InboxItemMove(Model):
    _wire: ClassVar = {"type": "type", "delivery": "delivery", "payload": "payload"}

    type: Literal["move"] = "move"
    delivery: Literal["steer", "queue"] | str
    payload: _models.SessionInboxMovePayload

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InboxItemMove")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "InboxItemMove.type")
        value = data.get("delivery")
        self.delivery = value if type(value) is str else mismatch(value, "InboxItemMove.delivery")
        value = data.get("payload")
        self.payload = _models.SessionInboxMovePayload.from_dict(value)
        return self
