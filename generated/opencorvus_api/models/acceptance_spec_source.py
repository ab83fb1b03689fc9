from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecSource(Model):
    _wire: ClassVar = {"id": "id", "kind": "kind"}

    id: str
    kind: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "AcceptanceSpecSource.id")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "AcceptanceSpecSource.kind")
        return self
