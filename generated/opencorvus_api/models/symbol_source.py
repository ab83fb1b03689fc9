from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SymbolSource(Model):
    _wire: ClassVar = {"type": "type", "kind": "kind", "name": "name", "path": "path", "range": "range", "text": "text"}

    type: Literal["symbol"] = "symbol"
    kind: int
    name: str
    path: str
    range: _models.Range
    text: _models.FilePartSourceText

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SymbolSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SymbolSource.type")
        value = data.get("kind")
        self.kind = value if type(value) in NUMBER else mismatch(value, "SymbolSource.kind")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SymbolSource.name")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "SymbolSource.path")
        value = data.get("range")
        self.range = _models.Range.from_dict(value)
        value = data.get("text")
        self.text = _models.FilePartSourceText.from_dict(value)
        return self
