from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Range(Model):
    _wire: ClassVar = {"end": "end", "start": "start"}

    end: _models.Position
    start: _models.Position

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Range")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = _models.Position.from_dict(value)
        value = data.get("start")
        self.start = _models.Position.from_dict(value)
        return self
