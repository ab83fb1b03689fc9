from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InboxItemCompaction(Model):
    _wire: ClassVar = {"type": "type", "delivery": "delivery", "payload": "payload"}
    _required: ClassVar = ("payload",)

    type: Literal["compaction"] = "compaction"
    delivery: Literal["steer", "queue"] | str
    payload: Any

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InboxItemCompaction")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "InboxItemCompaction.type")
        value = data.get("delivery")
        self.delivery = value if type(value) is str else mismatch(value, "InboxItemCompaction.delivery")
        value = data.get("payload")
        self.payload = value
        return self
