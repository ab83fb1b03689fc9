from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RegionLocatorDataOcRegion(Model):
    _wire: ClassVar = {"kind": "kind", "value": "value"}

    kind: Literal["data-oc-region"] = "data-oc-region"
    value: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RegionLocatorDataOcRegion")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "RegionLocatorDataOcRegion.kind")
        value = data.get("value")
        self.value = value if type(value) is str else mismatch(value, "RegionLocatorDataOcRegion.value")
        return self
