from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CapabilityTools(Model):
    _wire: ClassVar = {"declared": "declared"}

    declared: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CapabilityTools")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("declared")
        self.declared = (
            [item if type(item) is str else mismatch(item, "CapabilityTools.declared") for item in value]
            if type(value) is list
            else mismatch(value, "CapabilityTools.declared")
        )
        return self
