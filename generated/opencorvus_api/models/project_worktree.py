from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProjectWorktree(Model):
    _wire: ClassVar = {
        "directory": "directory",
        "name": "name",
        "removable": "removable",
        "status": "status",
        "branch": "branch",
    }

    directory: str
    name: str
    removable: bool
    status: Literal["primary", "managed"] | str
    branch: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProjectWorktree")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "ProjectWorktree.directory")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ProjectWorktree.name")
        value = data.get("removable")
        self.removable = value if type(value) is bool else mismatch(value, "ProjectWorktree.removable")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ProjectWorktree.status")
        value = data.get("branch")
        self.branch = value if type(value) is str or value is None else mismatch(value, "ProjectWorktree.branch")
        return self
