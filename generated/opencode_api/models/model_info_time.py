from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfoTime(Model):
    _wire: ClassVar = {"released": "released"}

    released: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfoTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("released")
        self.released = value if type(value) in NUMBER else mismatch(value, "ModelInfoTime.released")
        return self
