from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UploadedFile(Model):
    _wire: ClassVar = {"bytes": "bytes", "name": "name", "path": "path"}

    bytes: int
    name: str
    path: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UploadedFile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("bytes")
        self.bytes = value if type(value) in NUMBER else mismatch(value, "UploadedFile.bytes")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "UploadedFile.name")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "UploadedFile.path")
        return self
