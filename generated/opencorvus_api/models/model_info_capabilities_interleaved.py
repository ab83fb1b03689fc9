from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfoCapabilitiesInterleaved(Model):
    _wire: ClassVar = {"field": "field"}

    field: Literal["reasoning_content", "reasoning_details"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfoCapabilitiesInterleaved")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("field")
        self.field = value if type(value) is str else mismatch(value, "ModelInfoCapabilitiesInterleaved.field")
        return self
