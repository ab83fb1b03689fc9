from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PtyOutputEventData(Model):
    _wire: ClassVar = {"type": "type", "data": "data"}

    type: Literal["data"] = "data"
    data: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PtyOutputEventData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "PtyOutputEventData.type")
        value = data.get("data")
        self.data = value if type(value) is str else mismatch(value, "PtyOutputEventData.data")
        return self
