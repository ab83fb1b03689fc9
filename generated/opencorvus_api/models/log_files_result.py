from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LogFilesResult(Model):
    _wire: ClassVar = {"current": "current", "directory": "directory", "files": "files"}

    current: str
    directory: str
    files: list[_models.LogFilesFile]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LogFilesResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("current")
        self.current = value if type(value) is str else mismatch(value, "LogFilesResult.current")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "LogFilesResult.directory")
        value = data.get("files")
        self.files = (
            [_models.LogFilesFile.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "LogFilesResult.files")
        )
        return self
