from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TextMatch(Model):
    _wire: ClassVar = {
        "absolute_offset": "absolute_offset",
        "line_number": "line_number",
        "lines": "lines",
        "path": "path",
        "submatches": "submatches",
    }

    absolute_offset: float
    line_number: float
    lines: _models.MatchText
    path: _models.MatchText
    submatches: list[_models.TextMatchSubmatch]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TextMatch")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("absolute_offset")
        self.absolute_offset = value if type(value) in NUMBER else mismatch(value, "TextMatch.absolute_offset")
        value = data.get("line_number")
        self.line_number = value if type(value) in NUMBER else mismatch(value, "TextMatch.line_number")
        value = data.get("lines")
        self.lines = _models.MatchText.from_dict(value)
        value = data.get("path")
        self.path = _models.MatchText.from_dict(value)
        value = data.get("submatches")
        self.submatches = (
            [_models.TextMatchSubmatch.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TextMatch.submatches")
        )
        return self
