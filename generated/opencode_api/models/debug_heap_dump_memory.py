from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class DebugHeapDumpMemory(Model):
    _wire: ClassVar = {
        "array_buffers": "arrayBuffers",
        "external": "external",
        "heap_total": "heapTotal",
        "heap_used": "heapUsed",
        "rss": "rss",
    }

    array_buffers: float
    external: float
    heap_total: float
    heap_used: float
    rss: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "DebugHeapDumpMemory")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("arrayBuffers")
        self.array_buffers = value if type(value) in NUMBER else mismatch(value, "DebugHeapDumpMemory.array_buffers")
        value = data.get("external")
        self.external = value if type(value) in NUMBER else mismatch(value, "DebugHeapDumpMemory.external")
        value = data.get("heapTotal")
        self.heap_total = value if type(value) in NUMBER else mismatch(value, "DebugHeapDumpMemory.heap_total")
        value = data.get("heapUsed")
        self.heap_used = value if type(value) in NUMBER else mismatch(value, "DebugHeapDumpMemory.heap_used")
        value = data.get("rss")
        self.rss = value if type(value) in NUMBER else mismatch(value, "DebugHeapDumpMemory.rss")
        return self
