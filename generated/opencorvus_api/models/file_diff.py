from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileDiff(Model):
    _wire: ClassVar = {
        "additions": "additions",
        "deletions": "deletions",
        "file": "file",
        "after": "after",
        "before": "before",
        "patch": "patch",
        "status": "status",
    }

    additions: float
    deletions: float
    file: str
    after: str | None = None
    before: str | None = None
    patch: str | None = None
    status: Literal["added", "deleted", "modified"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileDiff")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("additions")
        self.additions = value if type(value) in NUMBER else mismatch(value, "FileDiff.additions")
        value = data.get("deletions")
        self.deletions = value if type(value) in NUMBER else mismatch(value, "FileDiff.deletions")
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "FileDiff.file")
        value = data.get("after")
        self.after = value if type(value) is str or value is None else mismatch(value, "FileDiff.after")
        value = data.get("before")
        self.before = value if type(value) is str or value is None else mismatch(value, "FileDiff.before")
        value = data.get("patch")
        self.patch = value if type(value) is str or value is None else mismatch(value, "FileDiff.patch")
        value = data.get("status")
        self.status = value if type(value) is str or value is None else mismatch(value, "FileDiff.status")
        return self
