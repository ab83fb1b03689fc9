from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VcsFileStatus(Model):
    _wire: ClassVar = {"additions": "additions", "deletions": "deletions", "file": "file", "status": "status"}

    additions: int
    deletions: int
    file: str
    status: Literal["added", "deleted", "modified"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VcsFileStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("additions")
        self.additions = value if type(value) in NUMBER else mismatch(value, "VcsFileStatus.additions")
        value = data.get("deletions")
        self.deletions = value if type(value) in NUMBER else mismatch(value, "VcsFileStatus.deletions")
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "VcsFileStatus.file")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "VcsFileStatus.status")
        return self
