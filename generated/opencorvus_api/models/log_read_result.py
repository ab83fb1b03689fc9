from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LogReadResult(Model):
    _wire: ClassVar = {"directory": "directory", "file": "file", "lines": "lines", "path": "path"}

    directory: str
    file: str
    lines: list[str]
    path: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LogReadResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "LogReadResult.directory")
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "LogReadResult.file")
        value = data.get("lines")
        self.lines = (
            [item if type(item) is str else mismatch(item, "LogReadResult.lines") for item in value]
            if type(value) is list
            else mismatch(value, "LogReadResult.lines")
        )
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "LogReadResult.path")
        return self
