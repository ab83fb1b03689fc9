from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileNode(Model):
    _wire: ClassVar = {"type": "type", "absolute": "absolute", "ignored": "ignored", "name": "name", "path": "path"}

    type: Literal["file", "directory"] | str
    absolute: str
    ignored: bool
    name: str
    path: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileNode")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "FileNode.type")
        value = data.get("absolute")
        self.absolute = value if type(value) is str else mismatch(value, "FileNode.absolute")
        value = data.get("ignored")
        self.ignored = value if type(value) is bool else mismatch(value, "FileNode.ignored")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "FileNode.name")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "FileNode.path")
        return self
