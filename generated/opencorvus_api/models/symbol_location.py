from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SymbolLocation(Model):
    _wire: ClassVar = {"range": "range", "uri": "uri"}

    range: _models.Range
    uri: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SymbolLocation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("range")
        self.range = _models.Range.from_dict(value)
        value = data.get("uri")
        self.uri = value if type(value) is str else mismatch(value, "SymbolLocation.uri")
        return self
