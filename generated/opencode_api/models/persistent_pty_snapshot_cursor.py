from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PersistentPtySnapshotCursor(Model):
    _wire: ClassVar = {"x": "x", "y": "y"}

    x: int
    y: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PersistentPtySnapshotCursor")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("x")
        self.x = value if type(value) in NUMBER else mismatch(value, "PersistentPtySnapshotCursor.x")
        value = data.get("y")
        self.y = value if type(value) in NUMBER else mismatch(value, "PersistentPtySnapshotCursor.y")
        return self
