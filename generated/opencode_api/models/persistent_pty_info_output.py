from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PersistentPtyInfoOutput(Model):
    _wire: ClassVar = {"head": "head", "tail": "tail"}

    head: int
    tail: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PersistentPtyInfoOutput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("head")
        self.head = value if type(value) in NUMBER else mismatch(value, "PersistentPtyInfoOutput.head")
        value = data.get("tail")
        self.tail = value if type(value) in NUMBER else mismatch(value, "PersistentPtyInfoOutput.tail")
        return self
