from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionSummary(Model):
    _wire: ClassVar = {"additions": "additions", "deletions": "deletions", "files": "files"}

    additions: float
    deletions: float
    files: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionSummary")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("additions")
        self.additions = value if type(value) in NUMBER else mismatch(value, "SessionSummary.additions")
        value = data.get("deletions")
        self.deletions = value if type(value) in NUMBER else mismatch(value, "SessionSummary.deletions")
        value = data.get("files")
        self.files = value if type(value) in NUMBER else mismatch(value, "SessionSummary.files")
        return self
