from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LogFilesFile(Model):
    _wire: ClassVar = {"current": "current", "modified": "modified", "name": "name", "path": "path", "size": "size"}

    current: bool
    modified: str
    name: str
    path: str
    size: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LogFilesFile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("current")
        self.current = value if type(value) is bool else mismatch(value, "LogFilesFile.current")
        value = data.get("modified")
        self.modified = value if type(value) is str else mismatch(value, "LogFilesFile.modified")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "LogFilesFile.name")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "LogFilesFile.path")
        value = data.get("size")
        self.size = value if type(value) in NUMBER else mismatch(value, "LogFilesFile.size")
        return self
