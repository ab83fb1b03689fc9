from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Position(Model):
    _wire: ClassVar = {"character": "character", "line": "line"}

    character: float
    line: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Position")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("character")
        self.character = value if type(value) in NUMBER else mismatch(value, "Position.character")
        value = data.get("line")
        self.line = value if type(value) in NUMBER else mismatch(value, "Position.line")
        return self
