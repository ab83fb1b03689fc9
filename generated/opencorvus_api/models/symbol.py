from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Symbol(Model):
    _wire: ClassVar = {"kind": "kind", "location": "location", "name": "name"}

    kind: float
    location: _models.SymbolLocation
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Symbol")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = value if type(value) in NUMBER else mismatch(value, "Symbol.kind")
        value = data.get("location")
        self.location = _models.SymbolLocation.from_dict(value)
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "Symbol.name")
        return self
