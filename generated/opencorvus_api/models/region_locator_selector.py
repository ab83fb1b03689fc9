from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RegionLocatorSelector(Model):
    _wire: ClassVar = {"kind": "kind", "owner_file": "owner_file", "value": "value"}

    kind: Literal["selector"] = "selector"
    owner_file: str
    value: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RegionLocatorSelector")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "RegionLocatorSelector.kind")
        value = data.get("owner_file")
        self.owner_file = value if type(value) is str else mismatch(value, "RegionLocatorSelector.owner_file")
        value = data.get("value")
        self.value = value if type(value) is str else mismatch(value, "RegionLocatorSelector.value")
        return self
