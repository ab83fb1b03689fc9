from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProjectSummary(Model):
    _wire: ClassVar = {"id": "id", "worktree": "worktree", "name": "name"}

    id: str
    worktree: str
    name: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProjectSummary")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ProjectSummary.id")
        value = data.get("worktree")
        self.worktree = value if type(value) is str else mismatch(value, "ProjectSummary.worktree")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ProjectSummary.name")
        return self
