from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PtyOutputEventCursor(Model):
    _wire: ClassVar = {"type": "type", "cursor": "cursor"}

    type: Literal["cursor"] = "cursor"
    cursor: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PtyOutputEventCursor")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "PtyOutputEventCursor.type")
        value = data.get("cursor")
        self.cursor = value if type(value) in NUMBER else mismatch(value, "PtyOutputEventCursor.cursor")
        return self
