from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SnapshotPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "message_id": "messageID",
        "session_id": "sessionID",
        "snapshot": "snapshot",
        "order_key": "orderKey",
    }

    id: str
    type: Literal["snapshot"] = "snapshot"
    message_id: str
    session_id: str
    snapshot: str
    order_key: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SnapshotPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SnapshotPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SnapshotPart.type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "SnapshotPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SnapshotPart.session_id")
        value = data.get("snapshot")
        self.snapshot = value if type(value) is str else mismatch(value, "SnapshotPart.snapshot")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "SnapshotPart.order_key")
        return self
