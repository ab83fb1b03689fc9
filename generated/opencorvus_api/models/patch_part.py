from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PatchPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "files": "files",
        "hash": "hash",
        "message_id": "messageID",
        "session_id": "sessionID",
        "order_key": "orderKey",
    }

    id: str
    type: Literal["patch"] = "patch"
    files: list[str]
    hash: str
    message_id: str
    session_id: str
    order_key: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PatchPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PatchPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "PatchPart.type")
        value = data.get("files")
        self.files = (
            [item if type(item) is str else mismatch(item, "PatchPart.files") for item in value]
            if type(value) is list
            else mismatch(value, "PatchPart.files")
        )
        value = data.get("hash")
        self.hash = value if type(value) is str else mismatch(value, "PatchPart.hash")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "PatchPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "PatchPart.session_id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "PatchPart.order_key")
        return self
