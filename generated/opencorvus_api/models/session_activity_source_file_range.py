from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivitySourceFileRange(Model):
    _wire: ClassVar = {"end_line": "endLine", "start_line": "startLine"}

    end_line: int
    start_line: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivitySourceFileRange")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("endLine")
        self.end_line = value if type(value) in NUMBER else mismatch(value, "SessionActivitySourceFileRange.end_line")
        value = data.get("startLine")
        self.start_line = (
            value if type(value) in NUMBER else mismatch(value, "SessionActivitySourceFileRange.start_line")
        )
        return self
