from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RegionLocatorRole(Model):
    _wire: ClassVar = {"kind": "kind", "name": "name", "role": "role"}

    kind: Literal["role"] = "role"
    name: str
    role: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RegionLocatorRole")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "RegionLocatorRole.kind")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "RegionLocatorRole.name")
        value = data.get("role")
        self.role = value if type(value) is str else mismatch(value, "RegionLocatorRole.role")
        return self
