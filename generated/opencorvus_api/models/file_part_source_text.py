from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FilePartSourceText(Model):
    _wire: ClassVar = {"end": "end", "start": "start", "value": "value"}

    end: int
    start: int
    value: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FilePartSourceText")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = value if type(value) in NUMBER else mismatch(value, "FilePartSourceText.end")
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "FilePartSourceText.start")
        value = data.get("value")
        self.value = value if type(value) is str else mismatch(value, "FilePartSourceText.value")
        return self
