from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GoalContributionFile(Model):
    _wire: ClassVar = {
        "additions": "additions",
        "deletions": "deletions",
        "file": "file",
        "is_binary": "isBinary",
        "status": "status",
    }

    additions: int
    deletions: int
    file: str
    is_binary: bool
    status: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GoalContributionFile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("additions")
        self.additions = value if type(value) in NUMBER else mismatch(value, "GoalContributionFile.additions")
        value = data.get("deletions")
        self.deletions = value if type(value) in NUMBER else mismatch(value, "GoalContributionFile.deletions")
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "GoalContributionFile.file")
        value = data.get("isBinary")
        self.is_binary = value if type(value) is bool else mismatch(value, "GoalContributionFile.is_binary")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "GoalContributionFile.status")
        return self
