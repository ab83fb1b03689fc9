from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileStatus(Model):
    _wire: ClassVar = {"added": "added", "path": "path", "removed": "removed", "status": "status"}

    added: int
    path: str
    removed: int
    status: Literal["added", "deleted", "modified"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("added")
        self.added = value if type(value) in NUMBER else mismatch(value, "FileStatus.added")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "FileStatus.path")
        value = data.get("removed")
        self.removed = value if type(value) in NUMBER else mismatch(value, "FileStatus.removed")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "FileStatus.status")
        return self
