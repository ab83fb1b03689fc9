from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivityPatch(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "files": "files", "order_key": "orderKey"}

    id: str
    type: Literal["patch"] = "patch"
    files: list[Any]
    order_key: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivityPatch")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionActivityPatch.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionActivityPatch.type")
        value = data.get("files")
        self.files = value if type(value) is list else mismatch(value, "SessionActivityPatch.files")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionActivityPatch.order_key")
        return self
