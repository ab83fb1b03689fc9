from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VcsInfo(Model):
    _wire: ClassVar = {
        "ahead": "ahead",
        "behind": "behind",
        "clean": "clean",
        "conflicts": "conflicts",
        "dirty": "dirty",
        "has_remote": "hasRemote",
        "initialized": "initialized",
        "modified": "modified",
        "staged": "staged",
        "untracked": "untracked",
        "branch": "branch",
        "commit": "commit",
    }

    ahead: int
    behind: int
    clean: bool
    conflicts: int
    dirty: bool
    has_remote: bool
    initialized: bool
    modified: int
    staged: int
    untracked: int
    branch: str | None = None
    commit: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VcsInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ahead")
        self.ahead = value if type(value) in NUMBER else mismatch(value, "VcsInfo.ahead")
        value = data.get("behind")
        self.behind = value if type(value) in NUMBER else mismatch(value, "VcsInfo.behind")
        value = data.get("clean")
        self.clean = value if type(value) is bool else mismatch(value, "VcsInfo.clean")
        value = data.get("conflicts")
        self.conflicts = value if type(value) in NUMBER else mismatch(value, "VcsInfo.conflicts")
        value = data.get("dirty")
        self.dirty = value if type(value) is bool else mismatch(value, "VcsInfo.dirty")
        value = data.get("hasRemote")
        self.has_remote = value if type(value) is bool else mismatch(value, "VcsInfo.has_remote")
        value = data.get("initialized")
        self.initialized = value if type(value) is bool else mismatch(value, "VcsInfo.initialized")
        value = data.get("modified")
        self.modified = value if type(value) in NUMBER else mismatch(value, "VcsInfo.modified")
        value = data.get("staged")
        self.staged = value if type(value) in NUMBER else mismatch(value, "VcsInfo.staged")
        value = data.get("untracked")
        self.untracked = value if type(value) in NUMBER else mismatch(value, "VcsInfo.untracked")
        value = data.get("branch")
        self.branch = value if type(value) is str or value is None else mismatch(value, "VcsInfo.branch")
        value = data.get("commit")
        self.commit = value if type(value) is str or value is None else mismatch(value, "VcsInfo.commit")
        return self
