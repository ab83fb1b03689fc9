from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TextMatchSubmatch(Model):
    _wire: ClassVar = {"end": "end", "match": "match", "start": "start"}

    end: float
    match: _models.MatchText
    start: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TextMatchSubmatch")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = value if type(value) in NUMBER else mismatch(value, "TextMatchSubmatch.end")
        value = data.get("match")
        self.match = _models.MatchText.from_dict(value)
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "TextMatchSubmatch.start")
        return self
