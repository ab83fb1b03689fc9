from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileMoveResult(Model):
    _wire: ClassVar = {"node": "node", "path": "path", "previous_path": "previousPath"}

    node: _models.FileNode
    path: str
    previous_path: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileMoveResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("node")
        self.node = _models.FileNode.from_dict(value)
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "FileMoveResult.path")
        value = data.get("previousPath")
        self.previous_path = value if type(value) is str else mismatch(value, "FileMoveResult.previous_path")
        return self
