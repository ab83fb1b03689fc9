from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Worktree(Model):
    _wire: ClassVar = {"branch": "branch", "directory": "directory", "name": "name"}

    branch: str
    directory: str
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Worktree")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("branch")
        self.branch = value if type(value) is str else mismatch(value, "Worktree.branch")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "Worktree.directory")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "Worktree.name")
        return self
