from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PathInfo(Model):
    _wire: ClassVar = {
        "config": "config",
        "directory": "directory",
        "home": "home",
        "state": "state",
        "worktree": "worktree",
    }

    config: str
    directory: str
    home: str
    state: str
    worktree: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PathInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("config")
        self.config = value if type(value) is str else mismatch(value, "PathInfo.config")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "PathInfo.directory")
        value = data.get("home")
        self.home = value if type(value) is str else mismatch(value, "PathInfo.home")
        value = data.get("state")
        self.state = value if type(value) is str else mismatch(value, "PathInfo.state")
        value = data.get("worktree")
        self.worktree = value if type(value) is str else mismatch(value, "PathInfo.worktree")
        return self
