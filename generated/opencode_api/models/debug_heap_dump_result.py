from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class DebugHeapDumpResult(Model):
    _wire: ClassVar = {"memory": "memory", "path": "path", "pid": "pid"}

    memory: _models.DebugHeapDumpMemory
    path: str
    pid: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "DebugHeapDumpResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("memory")
        self.memory = _models.DebugHeapDumpMemory.from_dict(value)
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "DebugHeapDumpResult.path")
        value = data.get("pid")
        self.pid = value if type(value) in NUMBER else mismatch(value, "DebugHeapDumpResult.pid")
        return self
