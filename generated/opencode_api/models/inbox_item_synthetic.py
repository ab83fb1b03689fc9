from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InboxItemSynthetic(Model):
    _wire: ClassVar = {"type": "type", "delivery": "delivery", "payload": "payload"}

    type: Literal["synthetic"] = "synthetic"
    delivery: Literal["steer", "queue"] | str
    payload: _models.SessionInboxSyntheticPayload

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InboxItemSynthetic")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "InboxItemSynthetic.type")
        value = data.get("delivery")
        self.delivery = value if type(value) is str else mismatch(value, "InboxItemSynthetic.delivery")
        value = data.get("payload")
        self.payload = _models.SessionInboxSyntheticPayload.from_dict(value)
        return self
