from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionRouteDiagnosticsPageSize(Model):
    _wire: ClassVar = {"height": "height", "width": "width"}

    height: int
    width: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionRouteDiagnosticsPageSize")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("height")
        self.height = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionRouteDiagnosticsPageSize.height")
        )
        value = data.get("width")
        self.width = value if type(value) in NUMBER else mismatch(value, "ComparedRegionRouteDiagnosticsPageSize.width")
        return self
