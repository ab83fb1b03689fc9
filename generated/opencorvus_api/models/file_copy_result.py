from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileCopyResult(Model):
    _wire: ClassVar = {"node": "node", "path": "path", "source_path": "sourcePath"}

    node: _models.FileNode
    path: str
    source_path: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileCopyResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("node")
        self.node = _models.FileNode.from_dict(value)
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "FileCopyResult.path")
        value = data.get("sourcePath")
        self.source_path = value if type(value) is str else mismatch(value, "FileCopyResult.source_path")
        return self
