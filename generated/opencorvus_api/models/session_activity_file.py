from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivityFile(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "filename": "filename", "order_key": "orderKey"}

    id: str
    type: Literal["file"] = "file"
    filename: str
    order_key: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivityFile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionActivityFile.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionActivityFile.type")
        value = data.get("filename")
        self.filename = value if type(value) is str else mismatch(value, "SessionActivityFile.filename")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionActivityFile.order_key")
        return self
