from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileSource(Model):
    _wire: ClassVar = {"type": "type", "path": "path", "text": "text"}

    type: Literal["file"] = "file"
    path: str
    text: _models.FilePartSourceText

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "FileSource.type")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "FileSource.path")
        value = data.get("text")
        self.text = _models.FilePartSourceText.from_dict(value)
        return self
