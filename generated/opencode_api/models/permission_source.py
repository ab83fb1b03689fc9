from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PermissionSource(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "message_id": "messageID"}

    id: str
    type: Literal["tool"] = "tool"
    message_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PermissionSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PermissionSource.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "PermissionSource.type")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "PermissionSource.message_id")
        return self
